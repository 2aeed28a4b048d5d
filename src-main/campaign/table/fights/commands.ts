import { distinct } from '#shared/format';
import { LIMITS } from '#shared/limits';
import { ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import { ROUND } from '#shared/time';
import { advance } from '../clock/commands';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { bodyOf, markerOf, propsAtHand, stanceOf } from '../scenes/places';
import { activeCharacters, isHere, sceneOf, type Fight, type TableState } from '../state';
import type { fightFacts } from './facts';
import { fightOf } from './order';

const needFight = (state: TableState): Fight => fightOf(state) ?? refuse('There is no fight in this scene.');

export const fightCommands = {
  'fight.start'(_, { state }) {
    if (sceneOf(state).fight) refuse('There is a fight in this scene already.');
    const characters = activeCharacters(state).filter(
      (each) => isHere(state, each) && !bodyOf(state, each.id),
    );
    const all = [
      ...characters.filter(({ npc }) => !npc),
      ...characters.filter(({ npc }) => npc),
      ...propsAtHand(state),
    ];
    const order = all
      .map(({ id }) => id)
      .filter((id) => (stanceOf(state, id) ?? 'bystander') !== 'bystander')
      .slice(0, LIMITS.list);
    const turnId = order[0] ?? refuse('No one in this scene is a friend or a foe.');
    return { type: 'fight.started', fight: { round: 1, order, actedIds: [], turnId } };
  },

  'fight.next'(_, now) {
    const { round, order, actedIds: before, turnId: last } = needFight(now.state);
    const actedIds = order.filter((id) => id === last || before.includes(id));
    const turnId = order.find((id) => !actedIds.includes(id));
    return turnId
      ? {
          type: 'fight.changed',
          fight: { round, order, actedIds, turnId },
          turn: ref(markerOf(now.state, turnId)),
        }
      : {
          type: 'round.ended',
          ...advance(now, ROUND),
          fight: { round: round + 1, order, actedIds: [], turnId: order[0] ?? null },
        };
  },

  'fight.order'({ ids }, { state }) {
    const fight = needFight(state);
    const order = distinct(ids).map((id) => markerOf(state, id).id);
    // Until someone has acted, the turn is whoever's comes first.
    const turnId =
      fight.actedIds.length === 0 && fight.turnId === fight.order[0] ? (order[0] ?? null) : fight.turnId;
    return { type: 'fight.changed', fight: { ...fight, order, turnId }, turn: null };
  },

  // Whoever is interrupted has not acted, and so gets the turn back.
  'fight.turn'({ id }, { state }) {
    const fight = needFight(state);
    const turn = ref(markerOf(state, id));
    if (!fight.order.includes(id)) refuse(`${turn.name} is not in the fight.`);
    return fight.turnId === id
      ? refuse(`It is the turn of ${turn.name} already.`)
      : { type: 'fight.changed', fight: { ...fight, turnId: id }, turn };
  },

  'fight.end': (_, { state }) => ({ type: 'fight.ended', rounds: needFight(state).round }),
} satisfies Partial<Commands<FactsOf<typeof fightFacts>>>;
