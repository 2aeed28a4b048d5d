/** Finding what a line names. */
import { comparable } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import { nearness } from './nearness';
import { keySet, quoted, tokensOf, type Token } from './tokens';

/** One of these before a name is passed over. */
export const ARTICLES = keySet('the, a, an, that, this, those, these, my, his, her, their, our');

/** No thing goes by one of these alone, though its name may hold them. */
const JOINING_WORDS = keySet('and, at, by, for, from, in, of, on, to, with');

export const isSmallWord = (key = ''): boolean => ARTICLES.has(key) || JOINING_WORDS.has(key);

const isNumber = (key = ''): boolean => /^\d/.test(key);

/** The words of a name without its articles and joining words, unless it has no others. */
const mainWords = (words: string[]): string[] =>
  words.every(isSmallWord) ? words.slice(-1) : words.filter((word) => !isSmallWord(word));

export interface Match<T> {
  /** In tokens. It is 0 when nothing is named. */
  length: number;
  /** More than one is ambiguous. */
  found: T[];
  isWhole: boolean;
}

/** What was typed, to be compared with names. */
export interface Typed {
  keys: string[];
  /** Whether it ends the line, so that its last word may be unfinished. */
  isLast: boolean;
}

interface IndexedName<T> {
  thing: T;
  /** Its name, with a number if it has a namesake. */
  label: string;
  words: string[];
  /** Its words, run together. */
  key: string;
  /** How much of `key` comes before each comma or full stop of its own. */
  pauses: number[];
}

/**
 * Adds a word to a key. No space is kept, so that spacing does not matter, except between numbers: "1 2" is
 * not 12.
 */
const runOn = (key: string, word: string): string =>
  /\d$/.test(key) && isNumber(word) ? `${key} ${word}` : key + word;

function entryOf<T>(thing: T, label: string): IndexedName<T> {
  const entry: IndexedName<T> = { thing, label, words: [], key: '', pauses: [] };
  for (const { key, isAfterPause } of tokensOf(label.replace(/["“”„«»]|(?<!\S)['‘]/g, ' '))) {
    if (isAfterPause) entry.pauses.push(entry.key.length);
    entry.words.push(key);
    entry.key = runOn(entry.key, key);
  }
  return entry;
}

/** Files each item under every one of its keys. */
function indexBy<T>(items: T[], keysOf: (item: T) => string[]): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    for (const key of new Set(keysOf(item))) {
      const group = groups.get(key) ?? [];
      group.push(item);
      groups.set(key, group);
    }
  }
  return groups;
}

/** Namesakes become "Torch #1" and "Torch #2", so that a line can say which. */
function entriesOf<T extends Ref>(things: T[]): IndexedName<T>[] {
  const plain = things.map((thing) => entryOf(thing, thing.name));
  const namesakes = indexBy(plain, ({ key }) => [key]);
  const taken = new Set(namesakes.keys());
  return plain.map((entry) => {
    if (namesakes.get(entry.key)?.length === 1) return entry;
    let numbered = entry;
    for (let number = 1; taken.has(numbered.key); number++)
      numbered = entryOf(entry.thing, `${entry.label} #${number}`);
    taken.add(numbered.key);
    return numbered;
  });
}

/** How many tokens in a row are words of a name, in its order. */
function partLength(tokens: Token[], at: number, words: string[]): number {
  let length = 0;
  let next = 0;
  for (let index = at; index < tokens.length; index++) {
    const { key = '', isAfterPause } = tokens[index] ?? {};
    next = words.indexOf(key, next) + 1;
    if (next === 0 || (index > at && isAfterPause)) break;
    if (!isSmallWord(key)) length = index - at + 1;
  }
  return length;
}

/** What kind of thing a name says that it is: "torch" for North torch 2, and "body" for Body of Skeleton 3. */
function kindOf(words: string[]): string | undefined {
  const end = words.findIndex((word) => JOINING_WORDS.has(word));
  return words.slice(0, end > 0 ? end : undefined).findLast((word) => !isNumber(word));
}

export class Names<T extends Ref> {
  private readonly entries: Map<T, IndexedName<T>>;
  private readonly byKey: Map<string, IndexedName<T>>;
  private readonly byWord: Map<string, IndexedName<T>[]>;
  private readonly longestKey: number;

  constructor(readonly things: T[]) {
    const entries = entriesOf(things);
    this.entries = new Map(entries.map((entry) => [entry.thing, entry]));
    this.byKey = new Map(entries.map((entry) => [entry.key, entry]));
    this.byWord = indexBy(entries, ({ words }) => mainWords(words));
    this.longestKey = entries.reduce((most, { key }) => Math.max(most, key.length), 0);
  }

  /** The longest name at a token, whole or by some of its words. A whole name wins over part of another. */
  at(tokens: Token[], at: number): Match<T> {
    const start = ARTICLES.has(tokens[at]?.key ?? '') && !tokens[at + 1]?.isAfterPause ? at + 1 : at;
    const matches = [
      this.wholeAt(tokens, at),
      ...[this.wholeAt(tokens, start), this.partAt(tokens, start)].map((match) => ({
        ...match,
        length: match.length && match.length + start - at,
      })),
    ];
    return matches.reduce((best, match) => (match.length > best.length ? match : best));
  }

  wholeAt(tokens: Token[], at: number): Match<T> {
    let match: Match<T> = { length: 0, found: [], isWhole: false };
    let key = '';
    const pauses: number[] = [];
    for (let index = at; key.length < this.longestKey; index++) {
      const token = tokens[index];
      if (!token?.key) break;
      if (index > at && token.isAfterPause) pauses.push(key.length);
      key = runOn(key, token.key);
      const entry = this.byKey.get(key);
      if (entry && pauses.every((pause) => entry.pauses.includes(pause)))
        match = { length: index - at + 1, found: [entry.thing], isWhole: true };
    }
    return match;
  }

  private partAt(tokens: Token[], at: number): Match<T> {
    const entries = tokens[at]?.kind === 'word' ? (this.byWord.get(tokens[at].key) ?? []) : [];
    const lengths = entries.map(({ words }) => partLength(tokens, at, words));
    const length = Math.max(0, ...lengths);
    const found = entries.filter((_, index) => lengths[index] === length).map(({ thing }) => thing);
    return { length, found, isWhole: false };
  }

  /** The things that have exactly this name, which was given in quotation marks. */
  called(name: string): T[] {
    const wanted = comparable(name.trim());
    return this.things.filter((thing) => [thing.name, this.label(thing)].map(comparable).includes(wanted));
  }

  /** The things whose names have all these words. */
  holding(keys: string[]): T[] {
    const entries = this.byWord.get(keys[0] ?? '') ?? [];
    return entries.filter(({ words }) => keys.every((key) => words.includes(key))).map(({ thing }) => thing);
  }

  /**
   * The things with a name that is near to a typed word, the nearest first. `score` is the mean over the
   * typed words.
   */
  near({ keys, isLast }: Typed): { thing: T; score: number }[] {
    const main = mainWords(keys);
    const totals = new Map<T, number>();
    // A number alone is near to nothing, so the words go first.
    for (const key of [...main.filter((each) => !isNumber(each)), ...main.filter(isNumber)]) {
      for (const [thing, score] of this.nearWord(key, isLast && key === keys.at(-1))) {
        if (!isNumber(key) || totals.has(thing)) totals.set(thing, (totals.get(thing) ?? 0) + score);
      }
    }
    return [...totals]
      .map(([thing, total]) => ({ thing, score: total / main.length }))
      .sort((a, b) => b.score - a.score);
  }

  private nearWord(key: string, isBeingTyped: boolean): Map<T, number> {
    const scores = new Map<T, number>();
    for (const [word, entries] of this.byWord) {
      const score = nearness(key, word, isBeingTyped);
      if (score === 0) continue;
      for (const { thing } of entries) scores.set(thing, Math.max(score, scores.get(thing) ?? 0));
    }
    return scores;
  }

  wordsOf(thing: T): string[] {
    return this.entries.get(thing)?.words ?? [];
  }

  kindOf(thing: T): string | undefined {
    return kindOf(this.wordsOf(thing));
  }

  label(thing: T): string {
    return this.entries.get(thing)?.label ?? thing.name;
  }

  labelOf({ id, name }: { id: string | null; name: string }): string {
    const thing = this.things.find((each) => each.id === id);
    return thing ? this.label(thing) : name;
  }

  /** What to type for a thing. It is in quotation marks only if it needs them. */
  toType(thing: T): string {
    const label = this.label(thing);
    const tokens = tokensOf(label);
    const { length, isWhole } = this.wholeAt(tokens, 0);
    return isWhole && length === tokens.length ? label : quoted(label);
  }
}
