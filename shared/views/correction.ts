import type { CorrectionDraft } from '../model/systems';
import type { EntryLine } from './ledger';
import type { CastResult, Quote } from './systems';
import type { TableView } from './table';

export interface CorrectionStart {
  /** The table just before the cast, which is what it is priced against. */
  then: TableView;
  line: EntryLine;
  corrected: CorrectionDraft;
}

/** One row of a cast's working, as it is on record and as it would be. */
export interface Difference {
  label: string;
  before: string;
  after: string;
}

/** Later play that would stand, though it has lost its reason. */
export interface LooseEndView {
  entryId: string;
  text: string;
  remedy: string;
  isMended: boolean;
}

export interface CorrectionPreview {
  quotes: Quote[];
  problem: string | null;
  /** The pools that have changed and need dice, in words. While there is one, there is no `result`. */
  unrolled: string[];
  result: CastResult | null;
  changes: Difference[];
  /** What changes on the table, and the later play that no longer does anything. */
  done: string[];
  moot: string[];
  looseEnds: LooseEndView[];
  /** Whether working the untouched figures out afresh would change them, as after a correction of an earlier cast. */
  isOutdated: boolean;
  seal: string;
}
