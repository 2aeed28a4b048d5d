import { dequal } from 'dequal';

const isNested = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

const hasSameParts = (one: object, other: object): boolean => dequal(Object.keys(one), Object.keys(other));

/** What was `typed` over something as it `was`, carried onto that thing as it is `now`. */
export function rebase<T>(was: T, typed: T, now: T): T {
  if (dequal(was, typed)) return now;
  if (!isNested(was) || !isNested(typed) || !isNested(now)) return typed;
  if (!hasSameParts(was, typed) || !hasSameParts(was, now)) return typed;
  const parts = Object.keys(typed).map((key) => [key, rebase(was[key], typed[key], now[key])] as const);
  return (Array.isArray(typed) ? parts.map(([, part]) => part) : Object.fromEntries(parts)) as T;
}
