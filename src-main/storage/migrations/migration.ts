import type { Entry } from '../../campaign/entry';

/** Brings one ledger from a format version to the next. */
export interface Migration {
  /** Is given each entry in turn. */
  upgrade(entry: unknown): unknown;
  /** Is given them all at last, in the present format, and may add to them. */
  finish?(entries: Entry[]): Entry[];
}
