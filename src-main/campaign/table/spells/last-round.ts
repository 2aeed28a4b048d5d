/** Stand-in: a spell of N rounds lasts until the same place in the order has come round N times. */
import { ROUND } from '#shared/time';
import type { Spell, TableState } from '../state';

/** For a spell that begins now. */
export function lastRoundOf({ scenes, sceneId }: TableState, seconds: number | null): Spell['lastRound'] {
  const fight = scenes.get(sceneId)?.fight;
  if (!fight?.interruptedIds || !seconds || seconds % ROUND !== 0) return undefined;
  const waitingIds = fight.order.filter((id) => !fight.actedIds.includes(id));
  return { sceneId, round: fight.round + seconds / ROUND, waitingIds };
}

/** Whether a spell whose time is up by the clock still has turns to run. One who acts out of turn does not move the place. */
export function hasTurnsLeft({ scenes, clock }: TableState, { lastRound, until }: Spell): boolean {
  const fight = lastRound && scenes.get(lastRound.sceneId)?.fight;
  if (!fight || fight.round !== lastRound.round || clock !== until) return false;
  return !lastRound.waitingIds.includes(fight.interruptedIds?.[0] ?? fight.turnId ?? '');
}
