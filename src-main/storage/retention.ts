const RECENT = 20;
const DAYS = 30;

/** Which backups stay: the 20 newest, the last of each of the 30 latest days played, and the last of every month. */
export function retained(times: number[]): Set<number> {
  const newestFirst = [...times].sort((a, b) => b - a);
  const lastOfEach = (period: (date: Date) => string): number[] =>
    [...new Map(newestFirst.toReversed().map((time) => [period(new Date(time)), time])).values()].reverse();
  return new Set([
    ...newestFirst.slice(0, RECENT),
    ...lastOfEach((date) => date.toDateString()).slice(0, DAYS),
    ...lastOfEach((date) => `${date.getFullYear()}-${date.getMonth()}`),
  ]);
}
