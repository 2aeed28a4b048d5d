import { distinct } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import { ref, type Ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import { DAY, HOUR } from '#shared/time';
import type { Pause } from '#shared/views/table';
import { firstFiring } from '../../../rules/triggers';
import type { FactsOf } from '../fact';
import type { Commands, Context } from '../handlers';
import { timingsOf } from '../spells/conditions';
import { characterOf, sceneOf, type TableState } from '../state';
import { waitingSpells } from '../waiting';
import type { clockFacts, ClockMove } from './facts';

export const clockAfter = ({ clock }: TableState, seconds: number): number =>
  clock + seconds > LIMITS.seconds ? refuse('The game clock stops at 10,000 years.') : clock + seconds;

/** Stand-in: the fallen do not sleep. */
const ableToSleep = (state: TableState, ids: string[]): Ref[] =>
  distinct(ids)
    .map((id) => characterOf(state, id))
    .filter(({ id, retired }) => !retired && !state.fallen.has(id))
    .map(ref);

/** The sleep that restores all that any system restores, or `null` if none restores anything. */
function nightOf({ state, systems }: Context): number | null {
  const nights = state.systems.flatMap((name) => systems[name].rules.sleep?.(state.rules) ?? []);
  return nights.length > 0 ? Math.max(...nights) : null;
}

/** The clock stops at the first firing. Stand-in: sleepers are rested once their sleep is complete, or a day has passed. */
function advance(now: Context, { left: seconds, sleepers, passing, nap }: Pause): ClockMove {
  const { state } = now;
  const end = clockAfter(state, seconds);
  const spells = waitingSpells(state).map((spell) => ({
    timings: timingsOf(state, spell),
    primed: spell.primed,
  }));
  const to = firstFiring(spells, state.clock, seconds) ?? end;
  const restores = sleepers.length > 0 && nightOf(now) !== null && !nap;
  return {
    seconds: to - state.clock,
    to,
    left: end - to,
    sleepers,
    rested: restores && (to === end || to - state.clock >= DAY),
    passing,
    nap,
  };
}

function refuseInFight(state: TableState): void {
  if (sceneOf(state).fight) refuse('No one sleeps through a fight. End it first.');
}

export const clockCommands = {
  'clock.advance'({ seconds, wakefulIds }, now) {
    const passing = seconds >= DAY;
    const ids = passing ? [...now.state.characters.keys()].filter((id) => !wakefulIds.includes(id)) : [];
    const sleepers = ableToSleep(now.state, ids);
    return { type: 'clock.moved', ...advance(now, { left: seconds, sleepers, passing, nap: false }) };
  },

  'clock.sleep'({ sleeperIds, seconds, rests }, now) {
    refuseInFight(now.state);
    const night = nightOf(now);
    const left = seconds ?? night ?? 8 * HOUR;
    const sleepers = ableToSleep(now.state, sleeperIds);
    const nap = sleepers.length > 0 && left < (night ?? 0) && !rests;
    return { type: 'clock.moved', ...advance(now, { left, sleepers, passing: false, nap }) };
  },

  'clock.resume'({ how }, now) {
    const { state } = now;
    const paused = state.pause ?? refuse('The clock is not waiting to go on.');
    const ids = paused.sleepers.map(({ id }) => id);
    const pause = { ...paused, sleepers: ableToSleep(state, ids) };
    if (how === 'goOn') {
      if (ids.length > 0) refuseInFight(state);
      return { type: 'clock.moved', ...advance(now, pause) };
    }
    const rested = how === 'stopRested' && pause.sleepers.length > 0;
    return { type: 'clock.moved', ...pause, seconds: 0, to: state.clock, left: 0, rested };
  },
} satisfies Partial<Commands<FactsOf<typeof clockFacts>>>;
