/** Stand-in: rounds are optional and roll nothing. */
import { ref, type Ref } from '#shared/model/basics';
import type { FightView } from '#shared/views/map';
import { findMarker, markerOf } from '../scenes/places';
import { sceneOf, type Fight, type TableState } from '../state';

const fighter = (state: TableState, id: string): Ref | undefined =>
  state.characters.get(id)?.retired ? undefined : findMarker(state, id);

/** The present scene's fight, without anyone who is gone. If it was their turn, it is the next one's. */
export function fightOf(state: TableState): Fight | null {
  const { fight } = sceneOf(state);
  if (!fight) return null;
  const order = fight.order.filter((id) => fighter(state, id));
  const waiting = order.filter((id) => !fight.actedIds.includes(id));
  return { ...fight, order, turnId: order.find((id) => id === fight.turnId) ?? waiting[0] ?? null };
}

export function fightView(state: TableState): FightView | null {
  const fight = fightOf(state);
  if (!fight) return null;
  const { order, turnId } = fight;
  return {
    round: fight.round,
    order: order.map((id) => ({
      ...ref(markerOf(state, id)),
      acted: fight.actedIds.includes(id),
      current: id === turnId,
    })),
  };
}
