import { distinct } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import { ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import { ROUND } from '#shared/time';
import type { AnyFact } from '../../ledger/entry';
import { clockAfter } from '../clock/commands';
import type { FactsOf } from '../fact';
import type { Commands, Context } from '../handlers';
import { markerOf, propsAtHand, stanceOf } from '../scenes/places';
import { activeCharacters, isHere, sceneOf, type Fight, type TableState } from '../state';
import type { fightFacts } from './facts';
import { canAct, fightOf, nextInOrder } from './order';

const needFight = (state: TableState): Fight => fightOf(state) ?? refuse('There is no fight in this scene.');

function newRound(state: TableState, round: number, order: string[]): Fight {
  const fight = { round, order, actedIds: [], turnId: null, interruptedIds: [] };
  return { ...fight, turnId: nextInOrder(state, fight) };
}

/** Whether nothing has happened since the fight began, but for setting its order. */
function isBeingSetUp({ ledger }: Context): boolean {
  const isReordering = (fact: AnyFact): boolean =>
    fact.type === 'fight.changed' && 'turn' in fact && !fact.turn;
  return ledger.live.findLast(({ fact }) => !isReordering(fact))?.fact.type === 'fight.started';
}

export const fightCommands = {
  'fight.start'(_, { state }) {
    if (sceneOf(state).fight) refuse('There is a fight in this scene already.');
    const characters = activeCharacters(state).filter((each) => isHere(state, each));
    const all = [
      ...characters.filter(({ npc }) => !npc),
      ...characters.filter(({ npc }) => npc),
      ...propsAtHand(state),
    ];
    // Of the fallen, only the party have a place kept for them.
    const order = all
      .map(({ id }) => id)
      .filter((id) => ['friend', 'foe'].includes(stanceOf(state, id) ?? ''))
      .filter((id) => !state.fallen.has(id) || state.characters.get(id)?.npc === false)
      .slice(0, LIMITS.list);
    const fight = newRound(state, 1, order);
    return fight.turnId
      ? { type: 'fight.started', fight }
      : refuse('No one in this scene is a friend or a foe.');
  },

  'fight.next'(_, { state }) {
    const before = needFight(state);
    const { round, order, turnId: last } = before;
    // One who has dropped out stays among those who acted, in case they join again.
    const actedIds = distinct([...before.actedIds, ...(last ? [last] : [])]).slice(-LIMITS.list);
    const interruptedIds = before.interruptedIds.filter((id) => order.includes(id) && canAct(state, id));
    const fight = { round, order, actedIds, turnId: null, interruptedIds };
    const turnId = interruptedIds.pop() ?? nextInOrder(state, fight);
    if (turnId)
      return { type: 'fight.changed', fight: { ...fight, turnId }, turn: ref(markerOf(state, turnId)) };
    const move = {
      seconds: ROUND,
      to: clockAfter(state, ROUND),
      left: 0,
      sleepers: [],
      rested: false,
      passing: false,
      nap: false,
    };
    return { type: 'round.ended', ...move, fight: newRound(state, round + 1, order) };
  },

  'fight.order'({ ids }, now) {
    const { state } = now;
    const fight = needFight(state);
    const order = distinct(ids).map((id) => (id === fight.turnId ? id : markerOf(state, id).id));
    const changed = isBeingSetUp(now) ? newRound(state, fight.round, order) : { ...fight, order };
    return { type: 'fight.changed', fight: changed, turn: null };
  },

  'fight.turn'({ id, again }, { state }) {
    const fight = needFight(state);
    const turn = ref(markerOf(state, id));
    if (!fight.order.includes(id)) refuse(`${turn.name} is not in the fight.`);
    if (!canAct(state, id)) refuse(`${turn.name} has fallen.`);
    if (fight.turnId === id) refuse(`It is the turn of ${turn.name} already.`);
    const isNewTurn = !fight.interruptedIds.includes(id);
    if (isNewTurn && fight.actedIds.includes(id) && !again) refuse(`${turn.name} has acted this round.`);
    const waiting = [...fight.interruptedIds, ...(fight.turnId ? [fight.turnId] : [])];
    // Going back to one who was interrupted takes the interruption back.
    const interruptedIds = waiting.includes(id) ? waiting.slice(0, waiting.indexOf(id)) : waiting;
    return { type: 'fight.changed', fight: { ...fight, turnId: id, interruptedIds }, turn };
  },

  'fight.end': (_, { state }) => ({ type: 'fight.ended', rounds: needFight(state).round }),
} satisfies Partial<Commands<FactsOf<typeof fightFacts>>>;
