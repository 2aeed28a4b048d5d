/** All that an export is given: a campaign as one reader may know it. It has no way back to the campaign's state. */
import type { Ref, System } from '#shared/model/basics';
import type { Colour } from '#shared/model/look';
import type { SessionNumber } from '#shared/model/session';
import type { PageText } from '#shared/views/book';
import type { Description, Detail, Glance, Recap } from '#shared/views/ledger';
import type { PaperPart } from '../table/paper';
import { WEIGHT, type Story } from '../table/story';
import type { CastSummary, Tally } from '../table/wording';

export { WEIGHT, type PaperPart };

/** The sections of a recap that some exports treat apart. */
export const LEAD = 'What mattered';
export const STORY = 'What happened';
export const STANDING = 'At the end';

/** An entry in words, and in the figures that recaps and logs are made from. */
export interface Account {
  description: Description;
  casts: CastSummary[];
  glances?: () => Glance[];
  tallies: Tally[];
  firings: Detail[];
  upshot: Detail[];
  paid?: string;
  /** The two parts of its aside: what came of it, and the rest. */
  cameOf: string;
  basis: string;
  /** What a recap tells of it. */
  story: Story[];
}

export interface ChronicleEntry {
  account: Account;
  reversed: boolean;
  /** The characters and spells that have a part in it. */
  subjectIds: string[];
  /** These two are `null` in the players' chronicle. */
  realTime: string | null;
  secret: 'wholly' | 'partly' | null;
}

export interface ChronicleSession {
  recap: Recap;
  entries: ChronicleEntry[];
  /** The scenes that it was played in. */
  sceneIds: string[];
}

/** What the Director's chronicle marks as unknown to the players, and their own notes on it. */
export interface ChronicleSubject extends Ref {
  secret: boolean;
  notes: string;
}

export interface ChronicleCharacter extends ChronicleSubject {
  npc: boolean;
  retired: boolean;
  /** `null` if their figures are not known. */
  sheet: { role: string; colour: Colour | null; parts: PaperPart[]; readonly pages: PageText[] } | null;
}

export interface ChronicleScene extends ChronicleSubject {
  things: Detail[];
}

export interface ChronicleSpell extends Omit<ChronicleSubject, 'notes'> {
  maker: Ref | null;
  waiting: boolean;
  rows: Detail[];
}

export interface Chronicle {
  audience: 'director' | 'players';
  campaign: string;
  /** The same for a campaign and its copies. */
  lineage: string;
  systems: System[];
  clock: number;
  lastSession: SessionNumber;
  /** One session or all, each made as it is read. It stops at the entry after the `most`-th. */
  sessions(only: SessionNumber | null, most?: number): Iterable<ChronicleSession>;
  characters(): ChronicleCharacter[];
  scenes(): ChronicleScene[];
  /** The delayed ones, in the order that they were laid. */
  spells(): ChronicleSpell[];
  /** The names that things had before, oldest first. */
  formerNames(): Ref[];
}
