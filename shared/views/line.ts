import type { SpellDraft } from '../model/systems';

/** What a word in doubt may mean. Choosing it puts `text` in the place of the letters `from` to `to`. */
export interface Meaning {
  label: string;
  hint?: string;
  /** The character or token that it names. */
  id?: string;
  from: number;
  to: number;
  text: string;
}

/** A stretch of the line, by its letters, and what was made of it. */
export interface LinePart {
  from: number;
  to: number;
  /** A `stranger` is a target that is not on record. A `question` stops the cast, but is no mistake. */
  tone: 'name' | 'target' | 'stranger' | 'source' | 'focus' | 'mistake' | 'question';
  /** Why it stops the cast. */
  problem?: string;
  /** The likeliest first. */
  meanings?: Meaning[];
  /** What stays of it when the fields write the line again. */
  unread?: string;
}

export interface LineReading {
  text: string;
  /** The spell that the line declares by itself. */
  draft: SpellDraft;
  parts: LinePart[];
  /** Which spell it is: its Words, the id of a page of the book, or that of the spell to dispel. */
  opening: string[];
  /** Whether a word at or beside the opening is not understood, as while one is being typed. */
  isOpeningInDoubt: boolean;
  /** What the line says of secrecy, if anything. */
  secrecy: boolean | null;
  /** The rest of the line, without case or accents, to tell whether only its secrecy was changed. */
  besidesSecrecy: string;
}
