import { comparable } from './format/text';
import type { WordRow } from './model/wellspring';

export const spellings = (row: WordRow): string[] => [row.word, row.dwarvish, row.encanic].filter(Boolean);

/** Words match in any of their tongues, whatever the letter case or accents. */
export function spelledAs(spoken: string): (row: WordRow) => boolean {
  const wanted = comparable(spoken);
  return (row) => comparableSpellings(row).includes(wanted);
}

/** An edit of the rules makes new rows, so what is worked out for one stays true. */
const worked = new WeakMap<WordRow, string[]>();

function comparableSpellings(row: WordRow): string[] {
  const all = worked.get(row) ?? spellings(row).map(comparable);
  worked.set(row, all);
  return all;
}
