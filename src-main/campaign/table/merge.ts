import { dequal } from 'dequal';
import { clashes } from '#shared/clash';
import { refuse } from '#shared/result';

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function mergedList(was: unknown[], edited: unknown[], present: unknown[]): unknown[] {
  const keyOf = (item: unknown): unknown => (isRecord(item) ? item.id : item);
  const has = (items: unknown[], item: unknown): boolean => items.some((each) => keyOf(each) === keyOf(item));
  return [
    ...edited.filter((item) => has(present, item) || !has(was, item)),
    ...present.filter((item) => !has(was, item) && !has(edited, item)),
  ];
}

/**
 * Applies to `present` only what a form changed between `was` and `edited`. So a form that was left open
 * cannot undo newer work.
 */
export function withChanges<T>(present: T, was: T | null, edited: T): T {
  if (was === null || dequal(was, present)) return edited;
  if (dequal(was, edited)) return present;
  if (Array.isArray(was) && Array.isArray(edited) && Array.isArray(present))
    return mergedList(was, edited, present) as T;
  if (!isRecord(was) || !isRecord(edited) || !isRecord(present) || 'id' in edited) return edited;
  const changed = (key: string): unknown =>
    dequal(was[key], edited[key]) ? present[key] : withChanges(present[key], was[key], edited[key]);
  return Object.fromEntries(Object.keys(edited).map((key) => [key, changed(key)])) as T;
}

interface Noted {
  notes: string;
}

/** Two edits of one text cannot be merged, and the later must not replace the earlier unseen. */
export function refuseClash(present: Noted, was: Noted | null | undefined, edited: Noted): void {
  if (was && clashes(present.notes, was.notes, edited.notes))
    refuse('This prep was changed while you were typing. Choose what to keep.');
}
