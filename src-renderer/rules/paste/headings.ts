/** Which of a table's fields a pasted heading names, and in what unit. */
import { memoize } from 'es-toolkit';
import { comparable } from '#shared/format/text';
import { isUnit, readDistance, readDuration } from '#shared/quantities';
import { attempt } from '#shared/result';
import type { Field, RulesTable } from '#shared/views/rules';
import { filled, hasFigure } from './pasted-line';

/** Where some text was pasted. It may hold any of the tables of that section. */
export interface Destination {
  table: RulesTable;
  section: RulesTable[];
  row: number;
  column: number;
}

const wordsOf = (text: string): string[] => comparable(text.normalize('NFKC')).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Letter case, spacing, punctuation and a plural make no difference. */
const keyOf = (words: string[]): string => words.map((word) => word.replace(/s$/, '')).join('');

/** The "in" of "Distance in metres" is not inches. */
const measureWords = (heading: string): string[] =>
  wordsOf(heading).filter((word, index, all) => word !== 'in' || index === all.length - 1);

/** The unit that a heading gives the figures under it, if it is one that the field takes. */
export const unitIn = (heading: string, field: Field): string | undefined =>
  measureWords(heading).find((word) => isUnitOf(word, field));

function isUnitOf(word: string, { holds }: Field): boolean {
  if (!isUnit(word)) return false;
  if (holds === 'distance') return attempt(() => readDistance(`1 ${word}`, 'ft')).ok;
  return holds === 'time' && attempt(() => readDuration(`1 ${word}`)).ok;
}

/** What each field may be called. The table's title may come before that, as in "Distance, up to" and "Size cost". */
const keysOf = memoize(({ title, fields }: RulesTable): string[][] =>
  fields.map(({ label, aliases, holds }, index) => {
    const names = [label, ...aliases];
    const titled = index === 0 || holds === 'count' ? names.map((name) => `${title} ${name}`) : [];
    return [...names, ...titled, ...(index === 0 ? [title, 'Name'] : [])].map((name) => keyOf(wordsOf(name)));
  }),
);

/** The fields that a heading may name, the likeliest first. */
export function fieldsNamed(heading: string, table: RulesTable): number[] {
  const measure = measureWords(heading);
  const whole = keyOf(wordsOf(heading));
  const withoutRemark = keyOf(wordsOf(heading.replace(/[([][^)\]]*[)\]]$/, '')));

  const named = table.fields.flatMap((field, index) => {
    const keys = keysOf(table)[index] ?? [];
    if (field.holds !== 'distance' && field.holds !== 'time')
      return keys.includes(whole) || keys.includes(withoutRemark) ? [{ index, hasUnit: false }] : [];
    // Anything else in brackets may be a unit that is not known, so it is not passed over.
    const rest = measure.filter((word) => !isUnitOf(word, field));
    const hasUnit = rest.length < measure.length;
    const isNamed = rest.length === 0 ? hasUnit : keys.includes(keyOf(rest));
    return isNamed ? [{ index, hasUnit }] : [];
  });
  // "Size (m)" is a width, though "Size" is a name.
  return named.toSorted((a, b) => +b.hasUnit - +a.hasUnit).map(({ index }) => index);
}

export const isKnown = (heading: string, tables: RulesTable[]): boolean =>
  tables.some((table) => fieldsNamed(heading, table).length > 0);

/** The tables whose rows a heading may name. */
export const tablesNamed = (heading: string, tables: RulesTable[]): RulesTable[] =>
  tables.filter((table) => fieldsNamed(heading, table)[0] === 0);

/** One heading alone might be a row's name, but two together are not. */
export const isHeadings = (cells: string[], tables: RulesTable[]): boolean =>
  // Looking a heading up is slow, and each line of a PDF starts as one long cell.
  cells.length > 1 && !hasFigure(cells) && filled(cells).filter((cell) => isKnown(cell, tables)).length > 1;

/** The table whose title this is, with or without a number before it. */
export function tableTitled(text: string, tables: RulesTable[]): RulesTable | undefined {
  const title = text.replace(/^table [\d.-]+/i, '');
  const [table, another] = /\d/.test(title) ? [] : tablesNamed(title, tables);
  return another ? undefined : table;
}
