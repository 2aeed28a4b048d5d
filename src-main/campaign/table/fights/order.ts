/** Stand-in: rounds are optional and roll nothing. */
import { ref } from '#shared/model/basics';
import type { FightView } from '#shared/views/map';
import { findMarker } from '../scenes/places';
import { isPresent } from '../seen';
import { isInParty, sceneOf, type Fight, type Scene, type TableState } from '../state';

/** The fallen keep their places, for when they get up. */
function hasPlace(state: TableState, id: string): boolean {
  const character = state.characters.get(id);
  return character ? !character.retired : state.props.has(id);
}

export const canAct = (state: TableState, id: string): boolean =>
  hasPlace(state, id) && !state.fallen.has(id);

/** The first in the order who has yet to act this round. */
export const nextInOrder = (state: TableState, { order, actedIds }: Fight): string | null =>
  order.find((id) => canAct(state, id) && !actedIds.includes(id)) ?? null;

/** The present scene's fight, without anyone who is gone. Whoever's turn it is keeps it until Next, come what may. */
export function fightOf(state: TableState, { fight } = sceneOf(state)): Fight | null {
  if (!fight) return null;
  const turnId = fight.turnId ?? nextInOrder(state, fight);
  return { ...fight, turnId, order: fight.order.filter((id) => id === turnId || hasPlace(state, id)) };
}

/**
 * The fight on stage as the players follow it. A foe joins their turn order at the first turn that they see
 * it take.
 */
export function fightAsSeen(state: TableState, stage: Scene, before: Fight | null): Fight | null {
  const fight = fightOf(state, stage);
  if (!fight) return null;
  const { round, turnId, actedIds, interruptedIds } = fight;
  const isTheirs = (id: string): boolean =>
    before?.order.includes(id) || (isPresent(state, id) && (id === turnId || isInParty(state, id)));
  const order = fight.order.filter(isTheirs);
  if (turnId !== null && order.includes(turnId) && !state.secrets.has(turnId))
    return { round, order, turnId, actedIds, interruptedIds };
  // A hidden turn changes nothing for the players: they still see the turn before it, or the start of the
  // round.
  return before?.round === round
    ? { ...before, order }
    : { round, order, turnId: null, actedIds, interruptedIds };
}

export function fightView(state: TableState): FightView | null {
  const fight = fightOf(state);
  if (!fight) return null;
  const { round, order, actedIds, turnId, interruptedIds } = fight;
  const hasDroppedOut = turnId !== null && !order.includes(turnId);
  const place = order.findLastIndex((id) => actedIds.includes(id)) + 1;
  return {
    round,
    order: (hasDroppedOut ? order.toSpliced(place, 0, turnId) : order).flatMap((id) => {
      const fighter = findMarker(state, id) ?? state.removedProps.get(id);
      if (!fighter) return [];
      return {
        ...ref(fighter),
        acted: actedIds.includes(id),
        current: id === turnId,
        interrupted: interruptedIds.includes(id),
        fallen: !canAct(state, id),
        hasDroppedOut: !order.includes(id),
      };
    }),
  };
}
