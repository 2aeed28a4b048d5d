/** Which of a table's fields a spreadsheet's heading names, and in what unit. */
import { comparable } from '#shared/format';
import { readDistance, readDuration } from '#shared/quantities';
import { attempt } from '#shared/result';
import type { Field, RulesTable } from '#shared/views/rules';

export type Layout = Pick<RulesTable, 'title' | 'shape' | 'fields'>;

const wordsOf = (text: string): string[] => comparable(text.normalize('NFKC')).match(/[\p{L}\p{N}]+/gu) ?? [];

/** Letter case, spacing, punctuation and a plural make no difference. */
const keyOf = (words: string[]): string => words.map((word) => word.replace(/s$/, '')).join('');

/** The "in" of "Distance in metres" is not inches. */
const measureWords = (heading: string): string[] =>
  wordsOf(heading).filter((word, index, all) => word !== 'in' || index === all.length - 1);

function isUnit(word: string, { holds }: Field): boolean {
  if (/\d/.test(word)) return false;
  if (holds === 'distance') return attempt(() => readDistance(`1 ${word}`, 'ft')).ok;
  return holds === 'time' && attempt(() => readDuration(`1 ${word}`)).ok;
}

/** The unit that a heading gives the figures under it, if it is one that the field takes. */
export const unitIn = (heading: string, field: Field): string | undefined =>
  measureWords(heading).find((word) => isUnit(word, field));

function isNameOf(heading: string, field: Field, names: string[]): boolean {
  const isName = (words: string[]): boolean => names.some((name) => keyOf(wordsOf(name)) === keyOf(words));
  if (field.holds === 'distance' || field.holds === 'time') {
    // Anything else in brackets may be a unit that is not known, so it is not passed over.
    const words = measureWords(heading);
    const rest = words.filter((word) => !isUnit(word, field));
    return rest.length === 0 ? words.length > 0 : isName(rest);
  }
  return isName(wordsOf(heading)) || isName(wordsOf(heading.replace(/[([].*/, '')));
}

/** The fields that a heading may name, the likeliest first. */
export function fieldsNamed(heading: string, { title, fields }: Layout): number[] {
  const named = fields.flatMap((field, index) => {
    const names = [field.label, ...field.aliases, ...(index === 0 ? [title, 'Name'] : [])];
    return isNameOf(heading, field, names) ? [{ index, measured: !!unitIn(heading, field) }] : [];
  });
  // "Size (m)" is a width, though "Size" is a name.
  return named.toSorted((a, b) => +b.measured - +a.measured).map(({ index }) => index);
}
