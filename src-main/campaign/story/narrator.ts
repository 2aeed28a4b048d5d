import type { Ref } from '#shared/model/basics';
import type { RecapItem } from '#shared/views/ledger';
import type { Reader } from '../book/reader';
import type { Chronicle, ChronicleEntry } from '../chronicle/chronicle';
import type { ReadonlyCampaign } from '../fold/campaign-ledger';
import type { Entry } from '../fold/entry';
import type { State } from '../systems';
import type { AddedLine, BeatEdit } from '../table/recap-edits';
import type { Story } from '../table/story';

/** An entry, and what is told of it. */
export interface Narrated {
  entry: Entry;
  told: ChronicleEntry;
}

/** What one reader is told. `then` is the table at a session's end. */
export interface Narrator {
  audience: Chronicle['audience'];
  ledger: ReadonlyCampaign;
  /** An entry as they have it, if they have it at all. The others below are given that. */
  version(entry: Entry): Entry | undefined;
  entry(entry: Entry): ChronicleEntry | null;
  /** Where an entry was played, given the scene that was on stage. `null` if they do not know. */
  scene(entry: Entry, stage: Ref | null): Ref | null;
  /** The casters' books, as they may read them. */
  reader(): Reader;
  /** The Effect of a spell whose firing an entry records. It is empty if they do not know it. */
  effectOf(entry: Entry, spell: Ref): string;
  /** Whether to mark it as unknown to the players. */
  isSecret(narrated: Narrated, story: Story): boolean;
  edit(key: string): BeatEdit | undefined;
  /** The Director's own lines that follow an entry. */
  added(entryId: string): readonly AddedLine[];
  /** Whether an entry names this character to them. */
  isNamed(entry: Entry, id: string): boolean;
  /** Where the party stand, and any others who took part. */
  standing(then: State, tookPart: Set<string | null>): RecapItem[];
  waiting(then: State): RecapItem[];
}

export const markedRow = (label: string, text: string, secret = false): RecapItem[] =>
  text ? [{ label, text, ...(secret && { secret }) }] : [];
