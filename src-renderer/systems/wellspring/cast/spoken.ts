/** A spell's Words, by their kinds. */
import { comparable } from '#shared/format/text';
import type { wordGroups } from '../sheet/words';

type Groups = ReturnType<typeof wordGroups>;
export type Word = Groups[number]['words'][number];

const split = (words: string): string[] => words.split(/[\s,]+/).filter(Boolean);
const isSpelled = (word: Word, said: string): boolean => word.spellings.includes(comparable(said));
const kindOf = (groups: Groups, said: string): number =>
  groups.findIndex(({ words }) => words.some((word) => isSpelled(word, said)));

/** The Words of `list` that are in the text. */
export const spokenOf = (words: string, list: Word[]): Word[] =>
  split(words).flatMap((said) => list.filter((word) => isSpelled(word, said)));

/** Whether they are at most an Act, a Material and a Form, in that order. */
export function arePlain(groups: Groups, words: string): boolean {
  const kinds = split(words).map((said) => kindOf(groups, said));
  return kinds.every((kind, place) => kind > (kinds[place - 1] ?? -1));
}

/** The text after a click on `word`. It replaces the Words of its kind, or `joins` them. If it was there, it is removed. */
export function withWord(groups: Groups, words: string, word: Word, joins: boolean): string {
  const kind = kindOf(groups, word.name);
  const others = split(words).filter((said) => !isSpelled(word, said));
  if (others.length < split(words).length) return others.join(' ');
  const staying = others.filter((said) => joins || kindOf(groups, said) !== kind);
  const next = staying.findIndex((said) => kindOf(groups, said) > kind);
  return staying.toSpliced(next < 0 ? staying.length : next, 0, word.name).join(' ');
}
