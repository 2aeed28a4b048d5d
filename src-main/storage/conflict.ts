import { isDeepStrictEqual } from 'node:util';
import { attempt } from '#shared/result';
import type { Branch } from '#shared/views/app';
import type { ReadonlyCampaign } from '../campaign/fold/campaign-ledger';
import type { Entry } from '../campaign/fold/entry';
import { labelOf } from '../campaign/history/describe';
import { ledgerOf, parseCampaign } from './format';

const MOST_SENTENCES = 5;

/** How many entries two ledgers share before they part. */
export function sharedLength(a: readonly Entry[], b: readonly Entry[]): number {
  const parting = a.findIndex((entry, index) => !isDeepStrictEqual(entry, b[index]));
  return parting < 0 ? a.length : parting;
}

/** Where the open campaign and another version of its file part, and what each has from there. */
export function compare(
  mine: ReadonlyCampaign,
  bytes: Uint8Array,
): { shared: number; mine: Branch; theirs: Branch } {
  const theirs = attempt(() => ledgerOf(parseCampaign(bytes)));
  const shared = theirs.ok ? sharedLength(mine.entries, theirs.value.entries) : 0;
  const branch = ({ entries, state }: ReadonlyCampaign): Branch => ({
    count: entries.length - shared,
    sentences: entries.slice(shared, shared + MOST_SENTENCES).map((entry) => labelOf(state, entry)),
    unreadable: null,
  });
  return {
    shared,
    mine: branch(mine),
    theirs: theirs.ok ? branch(theirs.value) : { count: 0, sentences: [], unreadable: theirs.reason },
  };
}
