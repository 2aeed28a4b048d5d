import type { Draft } from '../model/systems';

/** A stretch of the line, by its letters, and what was made of it. */
export interface LinePart {
  from: number;
  to: number;
  tone: 'name' | 'target' | 'source' | 'plain';
  /** Why it stops the cast. */
  problem?: string;
}

export interface LineReading {
  /** The spell that the line declares by itself. */
  draft: Draft;
  /** The fields in which it differs from the line as it was. The panel keeps its others. */
  changed: string[];
  parts: LinePart[];
  /** Names that could finish the line, in place of all from the letter `from`. */
  completions: { from: number; names: string[] };
}

/** A spell that its caster has saved, or often casts. */
export interface UsualSpell {
  name: string;
  /** What it would take now, in a word or two. */
  price: string;
  draft: Draft;
}
