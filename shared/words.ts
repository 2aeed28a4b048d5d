import { comparable } from './format';
import type { WordRow } from './model/wellspring';

export const spellings = (row: WordRow): string[] => [row.word, row.dwarvish, row.encanic].filter(Boolean);

/** Words match in any of their tongues, whatever the letter case or accents. */
export function spelledAs(spoken: string): (row: WordRow) => boolean {
  const wanted = comparable(spoken);
  return (row) => spellings(row).some((spelling) => comparable(spelling) === wanted);
}
