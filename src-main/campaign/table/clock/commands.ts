import { distinct } from '#shared/format';
import { LIMITS } from '#shared/limits';
import { ref, type Ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import { DAY } from '#shared/time';
import { firstFiring } from '../../../rules/triggers';
import type { FactsOf } from '../fact';
import type { Commands, Context } from '../handlers';
import { timingsOf } from '../spells/conditions';
import { activeCharacters, characterOf, type Character, type TableState } from '../state';
import { waitingSpells } from '../waiting';
import type { clockFacts, ClockMove } from './facts';

export const clockAfter = ({ clock }: TableState, seconds: number): number =>
  clock + seconds > LIMITS.seconds ? refuse('The game clock stops at 10,000 years.') : clock + seconds;

/** The clock stops at the first firing. Stand-in: sleepers are rested once their sleep is complete, or a day has passed. */
function advance(
  { state, systems }: Context,
  seconds: number,
  sleepers: Ref[] = [],
  passing = false,
): ClockMove {
  const end = clockAfter(state, seconds);
  const spells = waitingSpells(state).map((spell) => ({
    timings: timingsOf(state, spell),
    primed: spell.primed,
  }));
  const to = firstFiring(spells, state.clock, seconds) ?? end;
  const restores = sleepers.length > 0 && state.systems.some((name) => systems[name].sleep(state.rules));
  return {
    seconds: to - state.clock,
    to,
    left: end - to,
    sleepers,
    rested: restores && (to === end || to - state.clock >= DAY),
    passing,
  };
}

/** The longest sleep that any system asks for. */
const nightOf = ({ state, systems }: Context): number =>
  Math.max(...Object.values(systems).map((system) => system.sleep(state.rules) ?? 0));

export const clockCommands = {
  'clock.advance'({ seconds, wakefulIds }, now) {
    const sleeps = ({ id, fall }: Character): boolean => (wakefulIds ? !wakefulIds.includes(id) : !fall);
    const sleepers = seconds < DAY ? [] : activeCharacters(now.state).filter(sleeps);
    return { type: 'clock.moved', ...advance(now, seconds, sleepers.map(ref), seconds >= DAY) };
  },

  'clock.sleep'({ sleeperIds }, now) {
    const sleepers = distinct(sleeperIds).map((id) => ref(characterOf(now.state, id)));
    return { type: 'clock.moved', ...advance(now, nightOf(now), sleepers) };
  },

  'clock.resume'({ how }, now) {
    const { left, sleepers, passing } = now.state.pause ?? refuse('The clock is not waiting to go on.');
    if (how === 'goOn') return { type: 'clock.moved', ...advance(now, left, sleepers, passing) };
    const rested = how === 'stopRested' && sleepers.length > 0;
    return { type: 'clock.moved', seconds: 0, to: now.state.clock, left: 0, sleepers, rested, passing };
  },
} satisfies Partial<Commands<FactsOf<typeof clockFacts>>>;
