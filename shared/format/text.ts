/** Numbers, lists and names as text. */
import { LIMITS } from '../limits';

const numbers = new Intl.NumberFormat('en', { maximumFractionDigits: 3 });
const lists = new Intl.ListFormat('en-GB');

/** Nearly every figure is a small count, which needs no formatter. */
export const number = (value: number): string =>
  Number.isInteger(value) && value >= 0 && value < 1000 ? String(value) : numbers.format(value);
/** Most lists have one item, which needs no formatter either. */
export const list = (items: string[]): string => (items.length < 2 ? (items[0] ?? '') : lists.format(items));
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);
export const inQuotes = (text: string): string => `“${text}”`;
export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${Math.abs(count) === 1 ? one : many}`;
export const entries = (count: number): string => plural(count, 'entry', 'entries');
export const thaums = (count: number): string => plural(count, 'Thaum');
export const dice = (count: number): string => plural(count, 'die', 'dice');
export const distinct = <T>(items: T[], key: (item: T) => unknown = (item) => item): T[] => [
  ...new Map(items.map((item) => [key(item), item])).values(),
];
export const namesOf = (things: { name: string }[]): string[] => things.map(({ name }) => name);
/** A name without the number that tells namesakes apart: Thug, for Thug 2. */
export const unnumbered = (name: string): string => name.replace(/ \d+$/, '');
export const joined = (parts: (string | false | null | undefined | 0)[], separator = ' · '): string =>
  parts.filter(Boolean).join(separator);

/** Text cut to the length of a name, never through the middle of a character. */
export const asName = (text: string): string =>
  text.length > LIMITS.name ? `${text.slice(0, LIMITS.name - 1).replace(/[\ud800-\udbff]$/, '')}…` : text;

/** Text as it is compared: without letter case, accents or curly apostrophes. */
export const comparable = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('’', "'")
    .toLowerCase();

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (chance < 0.005) return '<1%';
  if (chance >= 0.995) return '>99%';
  return `${Math.round(chance * 100)}%`;
}

/** For the working. */
export const exactPercent = (chance: number): string => `${(chance * 100).toFixed(2)}%`;

/** Each part as a sentence, with a full stop unless it has an end of its own. */
export const sentences = (parts: (string | false | undefined)[]): string =>
  joined(
    parts.map((part) => part && (/[.!?…]["”’)]?$/.test(part) ? part : `${part}.`)),
    ' ',
  );
