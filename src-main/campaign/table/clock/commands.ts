import { distinct } from '#shared/format';
import { LIMITS } from '#shared/limits';
import { ref, type Ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import { firstFiring } from '../../../rules/triggers';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { timingsOf, waitingSpells } from '../spells/conditions';
import { characterOf, type TableState } from '../state';
import type { clockFacts } from './facts';

/** The clock stops at the first firing. Stand-in: sleepers are rested only once their sleep is complete. */
function advance(state: TableState, seconds: number, sleepers: Ref[]): FactsOf<typeof clockFacts> {
  const end = state.clock + seconds;
  if (end > LIMITS.seconds) refuse('The game clock stops at 10,000 years.');
  const spells = waitingSpells(state).map((spell) => ({
    timings: timingsOf(state, spell),
    primed: spell.primed,
  }));
  const to = firstFiring(spells, state.clock, seconds) ?? end;
  return {
    type: 'clock.moved',
    seconds: to - state.clock,
    to,
    left: end - to,
    sleepers,
    rested: sleepers.length > 0 && to === end,
  };
}

export const clockCommands = {
  'clock.advance': ({ seconds }, { state }) => advance(state, seconds, []),

  'clock.sleep': ({ sleeperIds }, { state }) =>
    advance(
      state,
      state.rules.wellspring.sleep,
      distinct(sleeperIds).map((id) => ref(characterOf(state, id))),
    ),

  'clock.resume'({ how }, { state }) {
    const { left, sleepers } = state.pause ?? refuse('The clock is not waiting to go on.');
    if (how === 'goOn') return advance(state, left, sleepers);
    return {
      type: 'clock.moved',
      seconds: 0,
      to: state.clock,
      left: 0,
      sleepers,
      rested: how === 'stopRested' && sleepers.length > 0,
    };
  },
} satisfies Partial<Commands<FactsOf<typeof clockFacts>>>;
