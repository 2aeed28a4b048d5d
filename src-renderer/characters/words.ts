import type { Category, Rules } from '#shared/model/rules';

const TITLES: [Category, string][] = [
  ['act', 'Acts'],
  ['material', 'Materials'],
  ['form', 'Forms'],
];

export const wordGroups = (rules: Rules): { category: Category; title: string; words: string[] }[] =>
  TITLES.map(([category, title]) => ({
    category,
    title,
    words: rules[`${category}s`].map(({ word }) => word),
  }));
