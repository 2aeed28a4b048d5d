import type { PlayersSettings, Preferences } from '../model/basics';
import type { Colour } from '../model/look';
import type { Box } from '../model/map';
import type { SessionNumber } from '../model/session';
import type { Description, Detail, RecapItem } from './ledger';
import type { Aiming, FightView, SeenMap } from './map';
import type { Offer, OfferStatus } from './offer';
import type { PhonesStatus } from './phone';
import type { Card, TableView } from './table';

export type SaveStatus =
  | { state: 'saved' }
  | { state: 'readOnly'; reason: string }
  /** `gone` means that the file is no longer there. */
  | { state: 'failed'; reason: string; rescued: boolean; gone: boolean }
  | { state: 'conflict'; rescued: boolean; shared: number; mine: Branch; theirs: Branch };

/** What one version of a campaign holds past the point where the two part. */
export interface Branch {
  count: number;
  sentences: string[];
  /** Why this version cannot be opened, if it cannot. */
  unreadable: string | null;
}

/** Where a campaign's story stopped. */
export interface Stop {
  /** The last that was played, and when. It is `null` before the first. */
  session: { number: SessionNumber; title: string; played: number } | null;
  clock: number;
  scene: string;
  party: { name: string; colour: Colour | null }[];
}

/** A campaign in the library. Pages name it by `key`, never by a path. */
export interface Listing {
  key: string;
  /** The campaign's own, which outlasts a rename. A file that has none of its own has its `key`. */
  id: string;
  name: string;
  file: string;
  modified: number;
  stop: Stop | null;
  /** It is too long to be read just for the list, and `stop` is missing or old until `library.read`. */
  isUnread: boolean;
  problem: string | null;
  place: 'library' | 'earlier' | 'trash' | 'elsewhere' | 'missing';
  /** Which file it is, if it is outside the library or another campaign has its name. */
  whereabouts: string | null;
}

/** A backup or a rescue copy. */
export interface Copy {
  key: string;
  name: string;
  made: number;
  entries: number;
}

export interface Backup extends Copy {
  /** Why it was made, and its last entry. Both are empty for one from an earlier release. */
  why: string;
  last: string;
}

/** A file that would not open, and the ways on from there. */
export interface Trouble {
  file: string;
  reason: string;
  backup: Copy | null;
  soundEntries: number;
}

export interface Snapshot {
  revision: number;
  host: 'electron' | 'browser';
  preferences: Preferences;
  library: { folder: string; movable: boolean };
  /** `open` says whether a player window is. */
  players: PlayersSettings & { open: boolean; previously: boolean };
  offers: OfferStatus[];
  /** `null` while they are off. */
  phones: PhonesStatus | null;
  rescues: Copy[];
  trouble: Trouble | null;
  campaign: { table: TableView; save: SaveStatus; backupProblem: string | null; file: string } | null;
}

export interface ExportPreview {
  text: string;
  /** Whether the export has more than `text`. */
  cut: boolean;
  /** The folder that an update of this vault would go to, if the desktop has one for it. */
  vaultFolder?: string;
}

/** The notes of a vault in which someone had changed Grimoire's part, and where they were copied first. */
export interface VaultCopies {
  folder: string;
  notes: string[];
}

/** How something left the app, or what the page must do to finish that in a browser. */
export type Delivery =
  | { how: 'saved'; file: string; copies?: VaultCopies }
  | { how: 'download'; url: string }
  | { how: 'print'; html: string }
  | { how: 'done' };

export interface PlayersView {
  name: string;
  clock: number;
  /**
   * With the offer's aim. `listed` stands in for a map where there is none, and `frame` is what the Director has in
   * view, while this follows.
   */
  scene: (SeenMap & Aiming & { listed: Detail[]; frame: Box | null }) | null;
  /** `effects` are what active spells leave on them. */
  party: (Card & { effects: string[] })[];
  fight: { round: number; order: Pick<FightView['order'][number], 'name' | 'acted' | 'current'>[] } | null;
  spells: Detail[];
  offer: Offer | null;
  /** The last session, while the Director shows it. `more` lines did not fit. */
  previously: { title: string; lines: Pick<RecapItem, 'heading' | 'text'>[]; more: number } | null;
  /** The last cast or firing, until play goes on. Its details are only what came of the dice. */
  result: Description | null;
  /** Newest first, without that. */
  latest: Description[];
}
