import { DAY } from '#shared/time';

/** A condition as the clock sees it: fixed while time passes, a daily window, or a starting time. */
export type Timing =
  | { kind: 'fixed'; holds: boolean }
  | { kind: 'daily'; from: number; to: number }
  | { kind: 'notBefore'; at: number };

/** A daily window includes its start, excludes its end, and may cross midnight. */
export function holdsAt(timing: Timing, clock: number): boolean {
  if (timing.kind === 'fixed') return timing.holds;
  if (timing.kind === 'notBefore') return clock >= timing.at;
  const { from, to } = timing;
  const time = clock % DAY;
  return from < to ? time >= from && time < to : time >= from || time < to;
}

const allHold = (timings: Timing[], clock: number): boolean => timings.every((each) => holdsAt(each, clock));

/** `start` and every window's edge in the day after it. Windows repeat daily, so nothing new comes later. */
function turningPoints(timings: Timing[], start: number): number[] {
  const edges = timings.flatMap((each) => (each.kind === 'daily' ? [each.from, each.to] : []));
  return [start, ...edges.map((edge) => start + ((edge - (start % DAY) + DAY) % DAY))].sort((a, b) => a - b);
}

/** The first moment from `now` on when some condition does not hold. */
export const firstLapse = (timings: Timing[], now: number): number | null =>
  turningPoints(timings, now).find((clock) => !allHold(timings, clock)) ?? null;

/**
 * When the spell fires if only time passes: the first moment that all its conditions hold at once.
 * Ruling: one laid while they all held is not `primed` until one has lapsed.
 */
export function firingMoment(timings: Timing[], now: number, primed: boolean): number | null {
  const earliest = primed ? now : firstLapse(timings, now);
  if (earliest === null) return null;
  const start = Math.max(earliest, ...timings.map((each) => (each.kind === 'notBefore' ? each.at : 0)));
  return turningPoints(timings, start).find((clock) => allHold(timings, clock)) ?? null;
}

/** Where an advance of the clock stops for a firing, or `null` if it meets none. */
export function firstFiring(
  spells: { timings: Timing[]; primed: boolean }[],
  now: number,
  seconds: number,
): number | null {
  const first = Math.min(
    ...spells.map(({ timings, primed }) => firingMoment(timings, now, primed) ?? Infinity),
  );
  return first <= now + seconds ? first : null;
}
