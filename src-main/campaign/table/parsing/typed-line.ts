/** A line being read, and the phrases that it is made of. */
import type { Ref } from '#shared/model/basics';
import type { SpellDraft } from '#shared/model/systems';
import type { LinePart, Meaning } from '#shared/views/line';
import type { Names, Typed } from './names';
import { isQuotation, type Keywords, type Token } from './tokens';

/** Some tokens in a row. `end` is the first that is not among them. */
export interface Stretch {
  at: number;
  end: number;
}

/** Where the line cannot be sure, and so stops the cast. */
export interface Doubt extends Stretch {
  problem: string;
  /** What may have been meant. It is a function, as meanings are slow to find and few are shown. */
  meanings?(): Meaning[];
  /** Text that would raise this doubt again in a rewritten line. The default is the doubt's own words. */
  unread?: string;
  /** Nothing is mistaken, but something has yet to be said. */
  isQuestion?: boolean;
}

/** A name that was understood. */
export interface Mark extends Stretch {
  tone: LinePart['tone'];
  things?: Ref[];
}

export interface Phrase<D extends SpellDraft = SpellDraft> {
  end: number;
  /**
   * How surely it is a phrase when it stands in free text. `firm`, such as "20 ft", is no part of a name. `soft`,
   * such as "room", might be. `faint`, such as "wall", is taken to be, and `filler` means nothing anywhere.
   */
  force: 'firm' | 'soft' | 'faint' | 'filler';
  /** What the phrase sets, such as "the Size". A line may set each only once. */
  gives?: string[];
  /** Whether it may go on from an earlier phrase of its kind, after a comma or "and". */
  isList?: boolean;
  marks?: Mark[];
  doubts?: Doubt[];
  /** The ids of the page or the Words, if the phrase says which spell this is. */
  opening?: string[];
  /** Whether one who does not practise this kind of magic may cast that spell. */
  isForAnyone?: boolean;
  secrecy?: boolean;
  /** A whole spell, which the other phrases then change. */
  spell?(): D;
  /** Clears what the phrase replaces in a spell from a page. Every `clear` runs before any `change`. */
  clear?(draft: D): void;
  change?(draft: D): void;
}

/** Something that a clause knows, and that is near to what was typed. */
export interface Suggestion extends Omit<Meaning, 'from' | 'to'> {
  /** A `spell` is a whole one, and a `word` is a part of one. */
  kind: 'name' | 'caster' | 'keyword' | 'spell' | 'word';
  score: number;
}

/** What the line has said before some token. */
export interface SoFar {
  /** Whether it has said which spell this is, and whether that was the very last thing. */
  isOpened: boolean;
  isJustOpened: boolean;
  hasTargets: boolean;
}

/** Reads one kind of phrase at a token, if one starts there. */
export interface Clause<D extends SpellDraft = SpellDraft> {
  read(line: TypedLine, at: number): Phrase<D> | null;
  /** The same with no keyword, as in "fireball the bandit", where what came before leaves no doubt. */
  readBare?(line: TypedLine, at: number, soFar: SoFar): Phrase<D> | null;
  /** `before` is the text that comes earlier in the line. */
  suggest?(typed: Typed, before: string): Suggestion[];
  /** The names that the clause knows. A name wins over a shorter keyword. */
  names?: Names<Ref>;
}

/**
 * The most words that are compared with the names. No name is mistyped at greater length, and comparing is
 * slow.
 */
const MOST_COMPARED = 8;
const MOST_IN_A_ROW = 4;

export class TypedLine {
  private readonly phrases = new Map<number, Phrase | null>();
  private readonly suggestions = new Map<string, Suggestion[]>();

  constructor(
    readonly text: string,
    readonly tokens: Token[],
    private readonly clauses: Clause[],
  ) {}

  key(at: number): string {
    return this.tokens[at]?.key ?? '';
  }

  /** The letters that some tokens cover. */
  letters({ at, end }: Stretch): { from: number; to: number } {
    const from = this.tokens[at]?.from ?? this.text.length;
    return { from, to: end > at ? (this.tokens[end - 1]?.to ?? from) : from };
  }

  /** As it was typed. */
  said(stretch: Stretch): string {
    const { from, to } = this.letters(stretch);
    return this.text.slice(from, to);
  }

  typed({ at, end }: Stretch): Typed {
    const keys = this.tokens.slice(at, Math.min(end, at + MOST_COMPARED)).map(({ key }) => key);
    return { keys, isLast: this.letters({ at, end }).to === this.text.length };
  }

  /** What is between the quotation marks at a token, if it is a quotation. */
  quotation(at: number): string | null {
    return this.tokens[at]?.kind === 'quote' ? this.tokens[at].text.trim() : null;
  }

  /** The spaces and punctuation before a token. */
  gapBefore(at: number): string {
    return this.text.slice(this.tokens[at - 1]?.to, this.tokens[at]?.from);
  }

  /** Whether words stop running on before a token: at punctuation, at a quotation or at the line's end. */
  isPause(at: number): boolean {
    const token = this.tokens[at];
    return !token || token.isAfterPause || isQuotation(token);
  }

  /** Where the longest of some keywords ends, or `at` itself if none starts there. */
  after(at: number, keywords: Keywords): number {
    const isHere = (key: string, index: number): boolean =>
      this.key(at + index) === key && (index === 0 || !this.isPause(at + index));
    return keywords.reduce((end, keys) => (keys.every(isHere) ? Math.max(end, at + keys.length) : end), at);
  }

  /** As `after`, for a few of them in a row. */
  afterAll(at: number, keywords: Keywords, most = MOST_IN_A_ROW): number {
    const end = most > 0 ? this.after(at, keywords) : at;
    return end === at ? at : this.afterAll(end, keywords, most - 1);
  }

  /** The longest phrase that starts at a token. Of two as long, the earlier clause's. */
  phraseAt(at: number): Phrase | null {
    if (at >= this.tokens.length) return null;
    if (!this.phrases.has(at)) {
      const all = this.clauses.flatMap((clause) => clause.read(this, at) ?? []);
      this.phrases.set(at, all.sort((one, other) => other.end - one.end)[0] ?? null);
    }
    return this.phrases.get(at) ?? null;
  }

  bareAt(at: number, soFar: SoFar): Phrase | null {
    const all = this.clauses.flatMap((clause) => clause.readBare?.(this, at, soFar) ?? []);
    // A name that two clauses know could be either's.
    return all.length === 1 ? (all[0] ?? null) : null;
  }

  /** The phrase at a token, if it is firm or soft. */
  keywordAt(at: number): Phrase | null {
    const phrase = this.phraseAt(at);
    return phrase?.force === 'firm' || phrase?.force === 'soft' ? phrase : null;
  }

  /** Where the longest name of a thing ends, or `at` itself if none starts there. */
  afterName(at: number): number {
    return at + Math.max(0, ...this.clauses.map(({ names }) => names?.at(this.tokens, at).length ?? 0));
  }

  /** All that some words are near to, the nearest first. */
  suggest(stretch: Stretch): Suggestion[] {
    const place = `${stretch.at} ${stretch.end}`;
    if (!this.suggestions.has(place)) {
      const typed = this.typed(stretch);
      const before = this.text.slice(0, this.letters(stretch).from);
      const all = this.clauses.flatMap((clause) => clause.suggest?.(typed, before) ?? []);
      this.suggestions.set(
        place,
        all.sort((one, other) => other.score - one.score),
      );
    }
    return this.suggestions.get(place) ?? [];
  }

  /** The choice to put some text in the place of some tokens. */
  meaning(stretch: Stretch, { label, hint, id, text }: Omit<Meaning, 'from' | 'to'>): Meaning {
    return { label, hint, id, text, ...this.letters(stretch) };
  }

  leaveOut(stretch: Stretch): Meaning {
    const at = this.key(stretch.at - 1) === 'and' ? stretch.at - 1 : stretch.at;
    return this.meaning({ ...stretch, at }, { label: `Leave out “${this.said(stretch)}”`, text: '' });
  }
}
