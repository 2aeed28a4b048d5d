import { folded } from '#shared/format';
import type { Category, Rules, WordRow } from '#shared/model/rules';
import { refuse } from '#shared/result';
import type { WordOption } from '#shared/views/table';
import type { Die } from '../numbers';

const CATEGORIES: Category[] = ['act', 'material', 'form'];

const wordList = (rules: Rules, category: Category): WordRow[] => rules[`${category}s`];
const spellings = (row: WordRow): string[] => [row.word, row.dwarvish, row.encanic].filter(Boolean);
const splitWords = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);

export interface Word {
  word: string;
  category: Category;
}

/** Words match in any of their tongues, whatever the letter case or accents. */
export function findWord(rules: Rules, spoken: string): Word | null {
  const wanted = folded(spoken);
  for (const category of CATEGORIES) {
    const row = wordList(rules, category).find((each) => spellings(each).some((s) => folded(s) === wanted));
    if (row) return { word: row.word, category };
  }
  return null;
}

export interface Reading {
  /** The spell as it goes on record: listed Words in the common tongue, others as typed. */
  text: string;
  words: string[];
  unknown: string[];
  missing: Category[];
  inOrder: boolean;
}

export function readWords(rules: Rules, text: string): Reading {
  const spoken = splitWords(text).map((typed) => ({ typed, found: findWord(rules, typed) }));
  const found = spoken.flatMap((each) => each.found ?? []);
  const ranks = found.map(({ category }) => CATEGORIES.indexOf(category));
  return {
    text: spoken.map((each) => each.found?.word ?? each.typed).join(' '),
    words: found.map(({ word }) => word),
    unknown: spoken.filter((each) => !each.found).map(({ typed }) => typed),
    missing: CATEGORIES.filter((category) => !found.some((each) => each.category === category)),
    inOrder: ranks.every((rank, index) => rank >= (ranks[index - 1] ?? 0)),
  };
}

/** Words that could follow `before`: the caster's own first, and within those the kind that is due next. */
export function completions(rules: Rules, known: string[], before: string, prefix: string): WordOption[] {
  const { missing, words } = readWords(rules, before);
  const start = folded(prefix);
  const options = CATEGORIES.flatMap((category) =>
    wordList(rules, category).flatMap((row) => {
      const spelling = spellings(row).find((each) => folded(each).startsWith(start));
      const fits = spelling && !words.includes(row.word) && (start || category === missing[0]);
      return fits ? [{ word: row.word, spelling, category, known: known.includes(row.word) }] : [];
    }),
  );
  const rank = (option: WordOption): number =>
    (folded(option.spelling) === start ? 0 : 8) +
    (option.known ? 0 : 4) +
    (option.category === missing[0] ? 0 : 2) +
    (option.spelling === option.word ? 0 : 1);
  return options.sort((a, b) => rank(a) - rank(b));
}

/** One Word of a category, never one already held. */
export function rollWord(rules: Rules, category: Category, held: string[], die: Die): string {
  const free = wordList(rules, category).filter(({ word }) => !held.includes(word));
  return (
    (free.length ? free[die(free.length) - 1]?.word : null) ?? refuse(`No other ${category} is left to roll.`)
  );
}

/** The spell with a rolled Word in the place of each that is missing. */
export function fillWords(rules: Rules, text: string, die: Die): string {
  const spoken = splitWords(text);
  for (const category of readWords(rules, text).missing) {
    const later = CATEGORIES.slice(CATEGORIES.indexOf(category) + 1);
    const place = spoken.findIndex((each) => later.some((next) => findWord(rules, each)?.category === next));
    spoken.splice(place < 0 ? spoken.length : place, 0, rollWord(rules, category, [], die));
  }
  return spoken.join(' ');
}

export function startingWords(
  rules: Rules,
  trade: Rules['trades'][number],
  die: Die,
): { given: string[]; rolled: string[] } {
  const given = readWords(rules, trade.given).words;
  const held = [...given];
  for (const category of CATEGORIES) {
    const free = wordList(rules, category).filter(({ word }) => !held.includes(word)).length;
    for (let left = Math.min(free, trade[`${category}s`]); left > 0; left--) {
      held.push(rollWord(rules, category, held, die));
    }
  }
  return { given, rolled: held.slice(given.length) };
}
