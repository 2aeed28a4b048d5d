import type { Declaration } from '#shared/model/declaration';
import { momentOf, type ReadonlyCampaign } from '../fold/campaign-ledger';
import type { State } from '../systems';
import type { Moment } from '../table/moment';
import type { Noted, NotedCast } from './contents';

/** Whoever a book is read for: the Director, the table or one player. It serves one moment of the campaign. */
export interface Reader {
  ledger: ReadonlyCampaign;
  /** The table as they know it. */
  now: Moment<State>;
  /** Those of a caster's notes that they know. */
  knownOf<T extends Noted>(notes: T[], casterId: string): T[];
  /** Whether they may read that caster's secret pages. */
  sharesSecretsOf(casterId: string): boolean;
  /** As much as they know of the spell in a note. */
  spellIn(note: Noted, declared: Declaration): Declaration;
  /** The Harm of a cast that they know of. */
  dealtIn(note: NotedCast): NonNullable<NotedCast['cast']['dealt']>;
}

const newReader = (ledger: ReadonlyCampaign): Reader => ({
  ledger,
  now: momentOf(ledger),
  knownOf: (notes) => notes,
  sharesSecretsOf: () => true,
  spellIn({ entry }, declared) {
    // One that has been made secret since stays so.
    return ledger.state.secrets.has(entry.id) ? { ...declared, secret: true } : declared;
  },
  dealtIn: ({ cast }) => cast.dealt ?? [],
});

const latest = new WeakMap<ReadonlyCampaign, { last: unknown; reader: Reader }>();

/** The same one until the ledger has another entry, so that what was read for it is not read again. */
export function directorsReader(ledger: ReadonlyCampaign): Reader {
  const last = ledger.entries.at(-1);
  const kept = latest.get(ledger);
  if (kept && kept.last === last && kept.reader.now.state === ledger.state) return kept.reader;
  const reader = newReader(ledger);
  latest.set(ledger, { last, reader });
  return reader;
}
