/** Reads quantities as a Director types them. Each reader refuses what it cannot be sure of. */
import { METRES_PER_FOOT } from './format';
import type { Units } from './model/basics';
import type { DiceInput } from './model/spell';
import { refuse } from './result';
import { DAY, HOUR, MINUTE } from './time';

function readNumber(text: string): number {
  const plain = text.trim().replace('−', '-');
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(plain)) return Number(plain.replaceAll(',', ''));
  if (/^[+-]?(\d+([.,]\d*)?|\.\d+)$/.test(plain)) return Number(plain.replace(',', '.'));
  return refuse(plain ? `“${plain}” is not a number.` : 'A number is needed here.');
}

export function readWhole(text: string): number {
  const value = readNumber(text);
  return Number.isInteger(value) ? value : refuse(`“${text.trim()}” is not a whole number.`);
}

const FEET_IN: [RegExp, number][] = [
  [/^(ft|foot|feet|')$/, 1],
  [/^(m|met(re|er)s?)$/, 1 / METRES_PER_FOOT],
  [/^(yd|yards?)$/, 3],
  [/^(mi|miles?)$/, 5280],
  [/^km$/, 1000 / METRES_PER_FOOT],
];

/** Feet, from "20", "6 m" or "1 mile". A bare number is in the given units. */
export function readDistance(text: string, units: Units): number {
  const [, amount = '', unit] = /^([\d.,]+)\s*([a-z']*)$/.exec(text.trim().toLowerCase()) ?? [];
  const feet = FEET_IN.find(([name]) => name.test(unit || units))?.[1];
  if (!amount || !feet) return refuse(`“${text.trim()}” is not a distance. Try 20 ft or 6 m.`);
  return readNumber(amount) * feet;
}

const SECONDS_IN: [RegExp, number][] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, MINUTE],
  [/^(h|hrs?|hours?)$/, HOUR],
  [/^(d|days?)$/, DAY],
  [/^(w|weeks?)$/, 7 * DAY],
  [/^(y|years?)$/, 365 * DAY],
];

/** Seconds, from "10 minutes" or "1h 30m". */
export function readDuration(text: string): number {
  const plain = text.trim().toLowerCase();
  if (plain === 'instant' || plain === '0') return 0;
  const unclear = (): never => refuse(`“${text.trim()}” is not a length of time. Try 10 minutes or 1h 30m.`);
  const part = /(\d[\d.,]*)\s*([a-z]+)\s*/gy;
  const parts = [...plain.matchAll(part)];
  if (!plain || parts.map(([whole]) => whole).join('') !== plain) unclear();
  const seconds = parts.map(
    ([, amount = '', unit = '']) =>
      readNumber(amount) * (SECONDS_IN.find(([name]) => name.test(unit))?.[1] ?? unclear()),
  );
  return Math.round(seconds.reduce((sum, each) => sum + each));
}

/** As `readDuration`, with `null` for a permanent effect. */
export const readSpellDuration = (text: string): number | null =>
  /^perm(anent)?$/i.test(text.trim()) ? null : readDuration(text);

/** Seconds since midnight, from "18:00", "18" or "6 pm". */
export function readTimeOfDay(text: string): number {
  const [, hours, minutes = '0', seconds = '0', half] =
    /^(\d{1,2})(?:[:.]([0-5]\d))?(?::([0-5]\d))?\s*(am|pm)?$/.exec(text.trim().toLowerCase()) ?? [];
  const hour = Number(hours);
  if (!(hour <= (half ? 12 : 23))) return refuse(`“${text.trim()}” is not a time of day. Try 18:00.`);
  const hourOfDay = half ? (hour % 12) + (half === 'pm' ? 12 : 0) : hour;
  return hourOfDay * HOUR + Number(minutes) * MINUTE + Number(seconds);
}

/** A clock reading, from "Day 3, 18:00", or from "18:00" for the next time that it is that hour. */
export function readMoment(text: string, now: number): number {
  const [, day, time] = /^day\s*([1-9]\d*)[\s,·]*(.*)$/i.exec(text.trim()) ?? [];
  if (day) return (Number(day) - 1) * DAY + (time ? readTimeOfDay(time) : 0);
  const today = now - (now % DAY) + readTimeOfDay(text);
  return today > now ? today : today + DAY;
}

/** Table dice as typed; nothing typed means that the app rolls. */
export function readDice(text: string, as: 'faces' | 'count'): DiceInput {
  if (!text.trim()) return { by: 'app' };
  if (as === 'count') return { by: 'count', successes: readWhole(text) };
  const faces = [...text.replace(/[\s,;]/g, '')];
  const wrong = faces.find((face) => !/[1-6]/.test(face));
  if (wrong) refuse(`“${wrong}” is not a face of a six-sided die.`);
  return { by: 'faces', faces: faces.map(Number) };
}
