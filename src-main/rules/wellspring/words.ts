import { namesOf } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { SpokenWord } from '#shared/model/declaration';
import { Category, type WellspringRules, type WordRow } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import { spelledAs } from '#shared/words';
import type { Die } from '../numbers';
import { rowId, rowRef } from '../rows';

const CATEGORIES = Category.options;

const wordList = (rules: WellspringRules, category: Category): WordRow[] => rules[`${category}s`];
const splitWords = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

export interface Word extends Ref {
  category: Category;
}

function wordWhere(rules: WellspringRules, test: (row: WordRow) => boolean): Word | null {
  for (const category of CATEGORIES) {
    const row = wordList(rules, category).find(test);
    if (row) return Object.assign(rowRef(row), { category });
  }
  return null;
}

export const findWord = (rules: WellspringRules, spoken: string): Word | null =>
  wordWhere(rules, spelledAs(spoken));

export const wordById = (rules: WellspringRules, id: string): Word | null =>
  wordWhere(rules, (row) => row.id === id);

export interface Reading {
  /** Listed Words in the common tongue, and others as typed. */
  spoken: SpokenWord[];
  text: string;
  words: Word[];
  unknown: string[];
  missing: Category[];
  inOrder: boolean;
}

export function readWords(rules: WellspringRules, text: string): Reading {
  const read = splitWords(text).map((said) => ({ said, found: findWord(rules, said) }));
  const spoken = read.map(({ said, found }) => ({ id: found?.id ?? null, name: found?.name ?? said }));
  const words = read.flatMap(({ found }) => found ?? []);
  const ranks = words.map(({ category }) => CATEGORIES.indexOf(category));
  return {
    spoken,
    text: namesOf(spoken).join(' '),
    words,
    unknown: namesOf(spoken.filter(({ id }) => id === null)),
    missing: CATEGORIES.filter((category) => !words.some((each) => each.category === category)),
    inOrder: ranks.every((rank, index) => rank >= (ranks[index - 1] ?? 0)),
  };
}

/** A Trade's given Words. One that is in no list gets an id that no row has. */
export const readGiven = (rules: WellspringRules, text: string): Ref[] =>
  readWords(rules, text).spoken.map(({ id, name }) => ({
    id: id ?? `${rowId('word', name)}.unlisted`,
    name,
  }));

export const showGiven = (rules: WellspringRules, given: Ref[]): string =>
  namesOf(given.map((word) => wordById(rules, word.id) ?? word)).join(' ');

export const holdsWord = (words: Ref[], { id }: { id: string }): boolean =>
  words.some((each) => each.id === id);

export const wordsLeft = (rules: WellspringRules, category: Category, held: Ref[]): WordRow[] =>
  wordList(rules, category).filter((row) => !holdsWord(held, row));

/** One Word of a category, never one already held. */
export function rollWord(rules: WellspringRules, category: Category, held: Ref[], die: Die): Ref {
  const free = wordsLeft(rules, category, held);
  const row = free.length > 0 ? free[die(free.length) - 1] : undefined;
  return rowRef(row ?? refuse(`No other ${category} is left to roll.`));
}

/**
 * The categories that still need a Word. None does if the spell has as many unlisted Words, which may stand
 * for them.
 */
export function wordsWanted({ missing, unknown }: Reading, omitted: Category[]): Category[] {
  const wanted = missing.filter((category) => !omitted.includes(category));
  return unknown.length >= wanted.length ? [] : wanted;
}

/** The spell with a rolled Word in the place of each that is wanted. */
export function fillWords(rules: WellspringRules, text: string, omitted: Category[], die: Die): string {
  const spoken = splitWords(text);
  for (const category of wordsWanted(readWords(rules, text), omitted)) {
    const later = CATEGORIES.slice(CATEGORIES.indexOf(category) + 1);
    const place = spoken.findIndex((each) => later.some((next) => findWord(rules, each)?.category === next));
    spoken.splice(place < 0 ? spoken.length : place, 0, rollWord(rules, category, [], die).name);
  }
  return spoken.join(' ');
}
