import { comparable, joined } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { Rules } from '#shared/model/systems';
import type { Category } from '#shared/model/wellspring';

const TITLES: [Category, string][] = [
  ['act', 'Acts'],
  ['material', 'Materials'],
  ['form', 'Forms'],
];

/** Words on a sheet that an edit of the rules has left in no list. */
export const unlisted = (rules: Rules, known: Ref[]): Ref[] =>
  known.filter((word) => !wordGroups(rules).some(({ words }) => isAmong(words, word)));

export const isAmong = (words: Ref[], { id }: Ref): boolean => words.some((each) => each.id === id);

export type ListedWord = Ref & { meaning: string; tongues: string; spellings: string[] };

export const wordGroups = (rules: Rules): { category: Category; title: string; words: ListedWord[] }[] =>
  TITLES.map(([category, title]) => ({
    category,
    title,
    words: rules[`${category}s`].map(({ id, word, dwarvish, encanic, meaning }) => ({
      id,
      name: word,
      meaning,
      tongues: joined([dwarvish && `Dwarvish ${dwarvish}`, encanic && `Encanic ${encanic}`], ', '),
      spellings: [word, dwarvish, encanic].map(comparable),
    })),
  }));
