/** A line being read, and the phrases that it is made of. */
import type { Draft } from '#shared/model/systems';
import type { LinePart } from '#shared/views/line';
import type { Token } from './tokens';

export interface Phrase<D extends Draft = Draft> {
  /** In tokens. */
  length: number;
  /** What it gives, if a line may give that only once: "the Size". */
  gives?: string;
  tone?: LinePart['tone'];
  problem?: string;
  change?(draft: D): void;
  /** The names that could stand from this token on, when it ends in one that is not yet known. */
  unfinished?: { at: number; names: string[] };
}

/** Reads one kind of phrase at a token, if one starts there. */
export interface Clause<D extends Draft = Draft> {
  read(line: Line, at: number): Phrase<D> | null;
  /** The names that start such a phrase by themselves. */
  names?: string[];
}

export class Line {
  private readonly phrases = new Map<number, Phrase | null>();

  constructor(
    private readonly text: string,
    readonly tokens: Token[],
    private readonly clauses: Clause[],
  ) {}

  key(at: number): string | undefined {
    return this.tokens[at]?.key;
  }

  /** As it was typed. */
  slice(at: number, length: number): string {
    return length > 0 ? this.text.slice(this.tokens[at]?.from, this.tokens[at + length - 1]?.to) : '';
  }

  /** The longest phrase that starts at a token. Of two as long, the earlier clause's. */
  phraseAt(at: number): Phrase | null {
    if (!this.phrases.has(at)) {
      const all =
        at < this.tokens.length ? this.clauses.flatMap((clause) => clause.read(this, at) ?? []) : [];
      this.phrases.set(at, all.toSorted((one, other) => other.length - one.length)[0] ?? null);
    }
    return this.phrases.get(at) ?? null;
  }

  /** Whether free text stops before a token. */
  isBreak(at: number): boolean {
    return this.tokens[at]?.kind !== 'word' || this.phraseAt(at) !== null;
  }

  /** How many tokens of free text start here. The first is taken whatever it is. */
  textLength(at: number, isItem = false): number {
    if (this.tokens[at]?.kind !== 'word') return 0;
    let end = at + 1;
    while (!this.isBreak(end) && !(isItem && this.key(end) === 'and')) end++;
    return end - at;
  }
}
