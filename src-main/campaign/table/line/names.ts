/** Finding what a line names. */
import type { Ref } from '#shared/model/basics';
import { tokensOf, type Token } from './tokens';

/** No thing goes by one of these alone, though its name may hold them. */
const SMALL_WORDS = new Set(['a', 'an', 'and', 'at', 'for', 'from', 'in', 'of', 'on', 'the', 'to', 'with']);

/** One of these before a name is passed over. */
export const isArticle = (key = ''): boolean => ['the', 'his', 'her', 'their', 'my'].includes(key);

export interface Match<T> {
  /** In tokens. It is 0 when nothing is named. */
  length: number;
  /** More than one is ambiguous. */
  found: T[];
}

const keysOf = (name: string): string[] => tokensOf(name).map(({ key }) => key);

/** How many tokens in a row are words of a name, in its order. */
function partLength(tokens: Token[], at: number, words: string[]): number {
  let length = 0;
  let next = 0;
  for (let index = at; index < tokens.length; index++) {
    const { kind, key = '' } = tokens[index] ?? {};
    next = words.indexOf(key, next) + 1;
    if (next === 0 || kind !== 'word') break;
    if (!SMALL_WORDS.has(key)) length = index - at + 1;
    else if (index === at) break;
  }
  return length;
}

export class Names<T extends Ref> {
  private readonly words: string[][];

  /** Things that are named only `whole` do not go by any one of their words. */
  constructor(
    readonly things: T[],
    private readonly match: 'whole' | 'any word' = 'any word',
  ) {
    this.words = things.map(({ name }) => keysOf(name));
  }

  /** The longest name at a token. A whole name wins over part of another. */
  at(tokens: Token[], at: number): Match<T> {
    const start = isArticle(tokens[at]?.key) ? at + 1 : at;
    const fits = this.words.map((words) => {
      const from = [at, start].find((from) =>
        words.every((word, index) => tokens[from + index]?.key === word),
      );
      const whole = from === undefined ? 0 : from - at + words.length;
      const part = this.match === 'whole' ? 0 : partLength(tokens, start, words);
      return { isWhole: whole > 0, length: whole || (part && part + start - at) };
    });
    const length = fits.reduce((most, fit) => Math.max(most, fit.length), 0);
    const isWhole = fits.some((fit) => fit.length === length && fit.isWhole);
    const isBest = (index: number): boolean =>
      fits[index]?.length === length && fits[index].isWhole === isWhole;
    return { length, found: length === 0 ? [] : this.things.filter((_, index) => isBest(index)) };
  }
}
