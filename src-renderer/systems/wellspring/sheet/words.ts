import type { Category, Rules } from '#shared/model/rules';

const TITLES: [Category, string][] = [
  ['act', 'Acts'],
  ['material', 'Materials'],
  ['form', 'Forms'],
];

/** Words on a sheet that an edit of the rules has left in no list. */
export const unlisted = (rules: Rules, known: string[]): string[] =>
  known.filter((word) => !wordGroups(rules).some(({ words }) => words.includes(word)));

export const wordGroups = (rules: Rules): { category: Category; title: string; words: string[] }[] =>
  TITLES.map(([category, title]) => ({
    category,
    title,
    words: rules[`${category}s`].map(({ word }) => word),
  }));
