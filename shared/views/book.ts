/** A caster's book, and their story. */
import type { Ref, System } from '../model/basics';
import type { SessionNumber } from '../model/session';
import type { Outcome } from '../model/spell';
import type { SpellDraft } from '../model/systems';

/** A page in words, for the screen and for paper. */
export interface PageText {
  name: string;
  /** Its Words, and its Effect. Each is empty if the page goes by it. */
  words: string;
  effect: string;
  /** All else that it holds: its Size, Time, foci, Harm and Alterations. */
  measures: string;
  /** Such as "4" and "Thaums". It is "?" while the spell has no price. */
  price: string;
  unit: string;
  times: number;
  /** Of the last few casts, oldest first. */
  outcomes: Outcome[];
}

export interface PageView extends PageText {
  id: string;
  /** The name that the Director gave it, if any. */
  givenName: string;
  draft: SpellDraft;
}

export interface BookView {
  total: number;
  /** How many the search found. `pages` are the first of those. */
  found: number;
  pages: PageView[];
}

export interface PageTitle extends Ref {
  casterId: string;
  isWritten: boolean;
}

/** What a spell was last ruled to do. */
export interface Precedent {
  caster: string;
  session: SessionNumber;
  text: string;
  /** The fields of the draft that taking it sets. */
  change: Partial<SpellDraft>;
  /** The players do not know of it. */
  isSecret: boolean;
}

export interface LifeEvent {
  entryId: string;
  session: SessionNumber;
  text: string;
  /** What it cost them, which ends the sentence. */
  harm: string;
}

/** One session on a chart, or a run of them. */
export interface ChartColumn {
  from: number;
  to: number;
  steps: { entryId: string; value: number; ceiling: number; isMarked: boolean }[];
}

export interface CharacterStory {
  charts: {
    system: System;
    figure: string;
    /** Set if each column has only its worst moment. */
    shows: 'lowest' | 'highest' | null;
    columns: ChartColumn[];
  }[];
  /** Their casts and what those cost them, added up. */
  record: string;
  /** The latest, newest first. */
  lines: LifeEvent[];
  total: number;
}
