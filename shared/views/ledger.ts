import type { Ref, System } from '../model/basics';
import type { HarmEntered } from '../model/harm';
import type { Kind } from '../model/ledger';
import type { RecordedSession, SessionNumber } from '../model/session';
import type { Outcome } from '../model/spell';

export type Tone = 'good' | 'mixed' | 'bad' | 'plain';

export interface Detail {
  label: string;
  text: string;
}

export interface RolledPool {
  label: string;
  dice: number;
  /** `null` when only the successes were typed. */
  faces: number[] | null;
  successes: number;
  /** The lowest face that is a success. */
  hit: number;
}

/** An entry in words. `subject` and `text` together are one sentence. */
export interface Description {
  subject: string;
  text: string;
  aside: string;
  verdict: { text: string; tone: Tone } | null;
  /** What followed by itself: a spell fired or expired, a Source refilled. */
  after: string[];
  details: Detail[];
  pools: RolledPool[];
  kind: Kind;
  system: System | null;
  outcome: Outcome | null;
  clock: number;
  session: SessionNumber;
  /** Of the fight that it happened in. */
  round: number | null;
  corrected: boolean;
}

export interface EntryLine extends Description {
  id: string;
  /** The one character whom it is about, if there is one. */
  characterId: string | null;
  status: 'live' | 'undone' | 'moot' | 'reversed' | 'struck out';
  /** `null` where there is nothing to tell. */
  audience: {
    isTold: boolean;
    /** Those whose players were told of it, if the table was not. */
    toldTo: string[];
    canChange: boolean;
    /** The players' sentence for it, if that differs from the Director's. */
    theirs: string | null;
  } | null;
  isCast: boolean;
  /** It is a cast by the party alone, whose consequences start out open. */
  isThePartys: boolean;
  /** On a reversed cast and on its reversal: the cast, which can be brought back. */
  reversedId: string | null;
  /** It is the adjustment that a migration made, which can be taken back. */
  keepsFigures: boolean;
  /** The words of a note or a consequence, which can be edited. */
  note: string | null;
  /** The Harm of a blow or a firing, with its reason or what happened. Both can be corrected. */
  harm: { dealt: HarmEntered[]; text: string } | null;
}

/** An entry that was played backstage. The party's own open play is `ticked` to be told. */
export interface Untold {
  id: string;
  clock: number;
  text: string;
  ticked: boolean;
  /** Those whom the players would first hear of in it. */
  reveals: string[];
}

export interface LedgerPage {
  total: number;
  lines: EntryLine[];
}

/** A cast at a glance. Each side of opposed spells has one. */
export interface Glance {
  caster: Ref;
  verb: 'cast' | 'laid';
  name: string;
  /** At whom, and to what Effect. */
  aim: string;
  price: string;
  /** Who paid it. */
  shares: { name: string; amount: number; tone: 'fire' | 'well' | 'bad' }[];
  pools: RolledPool[];
  /** The outcome, and what it cost the caster. */
  marks: { text: string; tone: Tone | 'normality' }[];
}

export interface RowLine extends EntryLine {
  spells: Glance[];
  /** The Harm and the complication of a cast. */
  cameOf: string;
}

/** The rows under one heading. Small change before the first has none. */
export interface LedgerPart {
  title: string;
  about: string;
  /** A row has one line, or several that are folded under their `gist`. */
  rows: { lines: RowLine[]; isQuiet: boolean; gist: string }[];
}

/** A stretch of the entries that pass a filter, oldest first. */
export interface LedgerRows {
  total: number;
  /** How many lie before the stretch, and after it. */
  earlier: number;
  later: number;
  /** How many more would pass, but are housekeeping. */
  housekeeping: number;
  parts: LedgerPart[];
}

export interface SessionSummary {
  number: SessionNumber;
  title: string;
}

export interface KeptSession extends SessionSummary {
  /** Its number if no two sessions had been joined. A join does not change it, so drafts go by it. */
  recorded: RecordedSession;
}

export interface ListedSession extends KeptSession {
  /** The real time of its first play. */
  startedAt: string;
  casts: number;
}

export interface RecapItem extends Detail {
  secret?: true;
  /** In the story: its scene or its fight, and how much it matters. */
  heading?: string;
  weight?: number;
  /** It is in the Director's own words. */
  written?: true;
}

export interface Recap extends SessionSummary {
  /** The real day of its first play, as YYYY-MM-DD; empty before there is any. */
  date: string;
  from: number;
  to: number;
  sections: { title: string; part: 'lead' | 'story' | 'closing' | 'figures'; items: RecapItem[] }[];
}

/** A line of one version of a recap, for editing. */
export interface RecapLine extends Detail {
  key: string;
  /** What a line that is added after it would follow. */
  entryId: string;
  heading: string;
  /** Grimoire's words, if it is reworded. */
  original: string | null;
  /** Something in it has been renamed since it was reworded. */
  isOutdated: boolean;
  /** The rewording, if what it tells of was corrected, edited or taken back since. The line then has Grimoire's words. */
  setAside: string | null;
  /** The players have the line, but not these words for it. */
  isPrivate: boolean;
  shown: boolean;
  leads: boolean;
  secret: boolean;
}

/** What a session opens on. Its recap has only the lead and the story. */
export interface Previously {
  recap: Recap | null;
  party: Detail[];
  spells: RecapItem[];
}

export interface Series {
  character: Ref;
  system: System;
  figure: string;
  ceiling: number;
  points: { entryId: string; step: number; clock: number; value: number }[];
}

export interface Granted {
  id: string;
  name: string;
  eased: number;
  hardened: number;
  reasons: { text: string; times: number }[];
}

/** A note that a search has found: an entry, or the notes on a scene, a character or a token. */
export type FoundNote = { id: string; excerpt: string } & (
  | { on: 'entry'; line: EntryLine }
  | { on: 'scene' | 'character' | 'token' | 'gone'; name: string; text: string; sceneId: string | null }
);
