import { distinct } from '#shared/format/text';

const RECENT = 20;
const DAYS = 30;

/** Which of these backups, newest first, stay: 20, the last of each of the 30 latest days played, and of every month. */
export function retained<T extends { made: number }>(newestFirst: T[]): Set<T> {
  const lastOfEach = (period: (date: Date) => string): T[] =>
    distinct(newestFirst.toReversed(), ({ made }) => period(new Date(made))).reverse();
  return new Set([
    ...newestFirst.slice(0, RECENT),
    ...lastOfEach((date) => date.toDateString()).slice(0, DAYS),
    ...lastOfEach((date) => `${date.getFullYear()}-${date.getMonth()}`),
  ]);
}
