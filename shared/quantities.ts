/** Reads quantities as a Director types them. Each reader refuses what it cannot be sure of. */
import { METRES_PER_FOOT } from './format/distance';
import type { Units } from './model/basics';
import type { DiceInput } from './model/spell';
import { attempt, refuse } from './result';
import { DAY, HOUR, MINUTE, ROUND } from './time';

/** Full-width digits, curly quotes, case and the points of abbreviations make no difference. */
const tidied = (text: string): string =>
  text
    .replace(/[″”“]/g, '"')
    .replace(/[′’‘´]/g, "'")
    .normalize('NFKC')
    .replace('−', '-')
    .toLowerCase()
    .replace(/(?<=[a-z])\./g, '')
    .replace(/(?<=\d) (?=\d{3}(?!\d))/g, '')
    .trim();

export function readNumber(text: string): number {
  const plain = tidied(text);
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(plain)) return Number(plain.replaceAll(',', ''));
  if (/^[+-]?(\d+([.,]\d*)?|\.\d+)$/.test(plain)) return Number(plain.replace(',', '.'));
  return refuse(plain ? `“${text.trim()}” is not a number.` : 'A number is needed here.');
}

export function readWhole(text: string): number {
  const value = readNumber(text);
  return Number.isInteger(value) ? value : refuse(`“${text.trim()}” is not a whole number.`);
}

const FRACTIONS = new Map([
  ['¼', 0.25],
  ['1/4', 0.25],
  ['½', 0.5],
  ['1/2', 0.5],
  ['¾', 0.75],
  ['3/4', 0.75],
]);

/** "1½" and "1/4" as decimals. "1 1/2" is left alone, as in a table it may be two cells. */
const withoutFractions = (text: string): string =>
  text.replace(/(?<![\d.,/]|\d )(\d*[¼½¾]|[13]\/[24])(?![\d/])/g, (figure) => {
    const [, whole = '', part = figure] = /^(\d*)([¼½¾])$/.exec(figure) ?? [];
    const share = FRACTIONS.get(part);
    return share === undefined ? figure : String(Number(whole) + share);
  });

/** Each unit's names, its size, and the size of a bare number after it, as in 5'6 and 1h30. */
type Unit = [names: RegExp, size: number, next?: number];

/** The sum of figures with units, or `null` if the text is anything else. */
function readSum(text: string, units: Unit[]): number | null {
  const parts = [...text.matchAll(/([\d.,]*\d\.?)\s*([a-z'"]*)(?:,?\s*and\s+|,?\s*)/gy)];
  if (!text || parts.map(([whole]) => whole).join('') !== text) return null;
  let total = 0;
  let bare: number | undefined;
  for (const [, amount = '', name] of parts) {
    const [, size, next] = name ? (units.find(([names]) => names.test(name)) ?? []) : [null, bare];
    if (!size) return null;
    total += readNumber(amount) * size;
    bare = next;
  }
  return total;
}

const FEET_IN: Unit[] = [
  [/^(ft|foot|feet|')$/, 1, 1 / 12],
  [/^(in|inch(es)?|"|'')$/, 1 / 12],
  [/^(m|met(re|er)s?)$/, 1 / METRES_PER_FOOT],
  [/^cm$/, 0.01 / METRES_PER_FOOT],
  [/^(yds?|yards?)$/, 3],
  [/^(mi|miles?)$/, 5280],
  [/^km$/, 1000 / METRES_PER_FOOT],
];

/** Feet, from "20", "6 m", 5'6" or "touch". A bare number is in the given units. */
export function readDistance(text: string, units: Units): number {
  const typed = tidied(withoutFractions(text)).replace(/\s+(away|off)$/, '');
  if (typed === 'touch' || typed === 'self') return 0;
  const plain = /^[\d.,]+$/.test(typed) ? `${typed} ${units}` : typed;
  // Where metres are used, a comma is as likely to be the decimal point.
  const [, whole, part, unit] =
    /(?<![\d.,])([1-9]\d{0,2}),(\d{3})\s*([ck]?m|met(?:re|er)s?)\b/.exec(plain) ?? [];
  if (unit)
    refuse(
      `“${text.trim()}” can be read two ways. Type ${Number(`${whole}.${part}`)} ${unit} or ${whole}${part} ${unit}.`,
    );
  return readSum(plain, FEET_IN) ?? refuse(`“${text.trim()}” is not a distance. Try 20 ft or 6 m.`);
}

const SECONDS_IN: Unit[] = [
  [/^(s|secs?|seconds?)$/, 1],
  [/^(r|rn?ds?|rounds?)$/, ROUND],
  [/^(m|mins?|minutes?)$/, MINUTE, 1],
  [/^(h|hrs?|hours?)$/, HOUR, MINUTE],
  [/^(d|days?)$/, DAY],
  [/^(w|wks?|weeks?)$/, 7 * DAY],
  [/^(y|yrs?|years?)$/, 365 * DAY],
];

/** Whether a word is a unit of distance or of time. */
export const isUnit = (word: string): boolean =>
  [...FEET_IN, ...SECONDS_IN].some(([names]) => names.test(word));

const UP_TO_TWELVE = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety'.split(' ');
const NUMBERS = new Map([
  ...UP_TO_TWELVE.map((word, index) => [word, index + 1] as const),
  ...TENS.map((word, index) => [word, 20 + index * 10] as const),
  ['fifteen', 15],
]);

/** Lower-case text, with digits for the numbers that it spells out. */
export const inDigits = (text: string): string =>
  text.replace(/\p{L}+/gu, (word) => String(NUMBERS.get(word) ?? word));

/** Seconds, from "10 minutes", "an hour" or "1h30". */
export function readDuration(text: string): number {
  const plain = inDigits(tidied(withoutFractions(text)))
    .replace(/\bhalf an?\b/g, '0.5')
    .replace(/\ban?\b/g, '1');
  if (plain === 'instant' || plain === '0') return 0;
  return Math.round(
    readSum(plain, SECONDS_IN) ??
      refuse(`“${text.trim()}” is not a length of time. Try 10 minutes or 1h 30m.`),
  );
}

/** As `readDuration`, with `null` for a permanent effect. */
export const readSpellDuration = (text: string): number | null =>
  /^perm(anent)?$/i.test(text.trim()) ? null : readDuration(text);

/** Seconds since midnight, from "18:00", "18" or "6 pm". */
export function readTimeOfDay(text: string): number {
  const plain = tidied(text)
    .replace(/^(noon|midday)$/, '12')
    .replace(/^midnight$/, '0');
  const [, hours, minutes = '0', seconds = '0', half] =
    /^(\d{1,2})(?:[:.h]([0-5]\d)|h)?(?::([0-5]\d))?\s*(am|pm)?$/.exec(plain) ?? [];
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

/** A clock reading as `readMoment` takes it, or a length of time from now. */
export function readLater(text: string, now: number): number {
  const length = attempt(() => readDuration(text));
  if (length.ok) return now + length.value;
  const at = attempt(() => readMoment(text, now));
  return at.ok
    ? at.value
    : refuse(`“${text.trim()}” is neither a length nor a time. Try 10 minutes, 18:00 or Day 3, 06:00.`);
}

/** Not `*`, `×`, `=` or `?`, which say that a figure is something other than one face. */
const BETWEEN_FACES = /\band\b|(?![*?%#])[\s\p{P}\p{Cf}+|−]/giu;

function readFaces(text: string): number[] {
  const advice = 'Type each die as 1 to 6, such as 6 1 4 or 6, 1, 4.';
  const parts = text.normalize('NFKC').split(BETWEEN_FACES).filter(Boolean);
  const wrong = parts.length === 0 ? text.trim() : parts.find((part) => !/^[1-6]+$/.test(part));
  if (wrong) refuse(`“${wrong}” is not a face of a six-sided die. ${advice}`);
  return [...parts.join('')].map(Number);
}

function readSuccesses(text: string): number {
  const count = attempt(() => readWhole(text));
  if (count.ok && count.value >= 0) return count.value;
  return refuse(`“${text.trim()}” is not a count. Type one number, such as 2, or choose Each die.`);
}

/** Table dice as typed: each face, or a count such as "2 sixes". Nothing typed means that the app rolls. */
export function readDice(text: string, as: 'faces' | 'count'): DiceInput {
  if (!text.trim()) return { by: 'app' };
  const [, count] = /^(.+?)\s*(?:six(?:es)?|hits?|success(?:es)?)$/.exec(tidied(text)) ?? [];
  if (count) return { by: 'count', successes: count === 'no' ? 0 : readSuccesses(inDigits(count)) };
  if (as === 'count') return { by: 'count', successes: readSuccesses(text) };
  return { by: 'faces', faces: readFaces(text) };
}
