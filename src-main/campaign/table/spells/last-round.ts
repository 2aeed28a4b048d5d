/** Stand-in: a spell of N rounds ends N rounds later, as its caster's turn begins, or with the round if they have none. */
import { ROUND } from '#shared/time';
import type { Spell, TableState } from '../state';

/** For a spell that begins now. One that waited goes by the turn in which it fired, as its maker may be far away. */
export function lastRoundOf({ scenes, sceneId }: TableState, spell: Spell): Spell['lastRound'] {
  const { seconds, delay, maker } = spell;
  const fight = scenes.get(sceneId)?.fight;
  if (!fight || !seconds || seconds % ROUND !== 0) return undefined;
  const turnId = (delay && fight.turnId) ?? maker.id;
  return { sceneId, round: fight.round + seconds / ROUND, turnId };
}

/** Whether a spell whose time is up by the clock still has turns to run. */
export function hasTurnsLeft({ scenes, clock }: TableState, { lastRound, until }: Spell): boolean {
  const fight = lastRound && scenes.get(lastRound.sceneId)?.fight;
  if (!fight || fight.round !== lastRound.round || clock !== until) return false;
  // Acting out of turn can be taken back, so it counts only once it is over.
  const inOrderId = fight.interruptedIds[0] ?? fight.turnId;
  return inOrderId !== lastRound.turnId && !fight.actedIds.includes(lastRound.turnId);
}
