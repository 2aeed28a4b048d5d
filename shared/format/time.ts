/** Moments and lengths of game time as text. */
import { DAY, HOUR, MINUTE, ROUND } from '../time';
import { joined, number, plural } from './text';

export const dayOf = (clock: number): number => Math.floor(clock / DAY) + 1;

/** With its seconds, if it has any. Only a fight or a short spell leaves those on the clock. */
export function exactTime(clock: number): string {
  const time = new Date((clock % DAY) * 1000).toISOString();
  return time.slice(11, clock % MINUTE ? 19 : 16);
}

export const timeOfDay = (clock: number): string => exactTime(clock - (clock % MINUTE));

export const exactMoment = (clock: number): string => `Day ${dayOf(clock)}, ${exactTime(clock)}`;

/** The face of the clock. Seconds count in a fight. */
export const clockFace = (clock: number, isFight: boolean): string =>
  `Day ${dayOf(clock)} · ${(isFight ? exactTime : timeOfDay)(clock)}`;

export const moment = (clock: number): string => `Day ${dayOf(clock)}, ${timeOfDay(clock)}`;

/** An exact length of time in words; `null` is a permanent effect. */
export function duration(seconds: number | null): string {
  if (seconds === null) return 'permanent';
  if (seconds === 0) return 'instant';
  if (seconds % (7 * DAY) === 0) return plural(seconds / (7 * DAY), 'week');
  const parts: [number, string][] = [
    [Math.floor(seconds / DAY), 'day'],
    [Math.floor((seconds % DAY) / HOUR), 'hour'],
    [Math.floor((seconds % HOUR) / MINUTE), 'minute'],
    [seconds % MINUTE, 'second'],
  ];
  return joined(
    parts.map(([count, unit]) => count && plural(count, unit)),
    ' ',
  );
}

const SHORT_UNITS: Record<string, string> = { second: 's', minute: 'min', hour: 'h', day: 'd', week: 'wk' };

export const shortDuration = (seconds: number): string =>
  duration(seconds).replace(
    /(second|minute|hour|day|week)s?/g,
    (_, unit: string) => SHORT_UNITS[unit] ?? unit,
  );

/** In a fight, a short time is told in rounds. */
export const inRounds = (seconds: number | null): string =>
  seconds && seconds % ROUND === 0 && seconds <= 5 * MINUTE
    ? plural(seconds / ROUND, 'round')
    : duration(seconds);

/** How long a spell has to go. A round that is begun counts as one in a fight, and so does a minute of a long time. */
export function timeLeft(seconds: number, isFight: boolean): string {
  if (seconds > 5 * MINUTE) return duration(Math.ceil(seconds / MINUTE) * MINUTE);
  if (!isFight) return duration(seconds);
  return seconds > 0 ? plural(Math.ceil(seconds / ROUND), 'round') : 'this round';
}

/** The same in few words. Hours and days go to the nearest half. */
export function roughTimeLeft(seconds: number, isFight: boolean): string {
  if (seconds < 2 * HOUR) return timeLeft(seconds, isFight);
  const isDays = seconds >= DAY;
  const halves = Math.round((2 * seconds) / (isDays ? DAY : HOUR));
  const unit = isDays ? 'day' : 'hour';
  return halves % 2 === 0 ? plural(halves / 2, unit) : `${number((halves - 1) / 2)}½ ${unit}s`;
}

/** The heading over a round's entries, or over those that follow a round and are in none. */
export const roundName = (round: number | null): string =>
  round === null ? 'Outside the fight' : `Round ${round}`;
