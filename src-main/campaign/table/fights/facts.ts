import { Ref, Total } from '#shared/model/basics';
import { ClockMove, moveClock } from '../clock/facts';
import { CHORE, fact } from '../fact';
import { Fight, isInParty, sceneOf, type TableState } from '../state';

const setFight = (state: TableState, { fight }: { fight: Fight | null }): void =>
  void (sceneOf(state).fight = fight && structuredClone(fight));

/**
 * A foe's turn shows that foe to the players. A party member's turn must not, or their card would catch up
 * with untold play.
 */
const WITH_A_TURN = {
  involves: ({ fight: { turnId } }: { fight: Fight }, _: string, state: TableState) =>
    turnId !== null && !isInParty(state, turnId) ? [turnId] : [],
};

export const fightFacts = [
  fact(
    'fight.started',
    { fight: Fight },
    {
      ...WITH_A_TURN,
      kind: 'session',
      replay: 'unaffected',
      fold: setFight,
      describe: () => ({ subject: 'A fight', text: 'began', story: { kind: 'fightStart' } }),
    },
  ),
  fact(
    'fight.changed',
    { fight: Fight, turn: Ref.nullable() },
    {
      ...CHORE,
      ...WITH_A_TURN,
      passesTurn: true,
      onlyFor: ({ turn }, { secrets }) => (turn && secrets.has(turn.id) ? [] : undefined),
      replay: 'unaffected',
      fold: setFight,
      describe: ({ turn }) =>
        turn
          ? { subject: 'The turn', text: `passed to ${turn.name}` }
          : { subject: 'The order', text: 'of the fight changed' },
    },
  ),
  fact(
    'round.ended',
    { ...ClockMove.shape, fight: Fight },
    {
      ...CHORE,
      ...WITH_A_TURN,
      kind: 'clock',
      replay: 'unaffected',
      fold(state, ended) {
        const { pause } = state;
        setFight(state, ended);
        moveClock(state, ended);
        // A sleep that a fight broke into can still go on after it.
        state.pause ??= pause;
      },
      describe: ({ fight }) => ({ subject: `Round ${fight.round - 1}`, text: 'ended' }),
    },
  ),
  fact(
    'fight.ended',
    { rounds: Total },
    {
      bookkeeping: true,
      kind: 'session',
      passesTurn: true,
      replay: 'unaffected',
      fold: (state) => setFight(state, { fight: null }),
      describe: ({ rounds }) => ({
        subject: 'The fight',
        text: `ended in round ${rounds}`,
        story: { kind: 'fightEnd', rounds, fallen: [] },
      }),
    },
  ),
];
