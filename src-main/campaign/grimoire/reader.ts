import type { Declaration } from '#shared/model/declaration';
import { momentOf, type ReadonlyCampaign } from '../campaign-ledger';
import type { State } from '../systems';
import type { Moment } from '../table/moment';
import type { Noted, NotedCast } from './contents';

/** Whoever a book is read for: the Director, the table or one player. */
export interface Reader {
  ledger: ReadonlyCampaign;
  /** The table as they know it. */
  now: Moment<State>;
  /** Those of a caster's notes that they know. */
  knownOf<T extends Noted>(notes: T[], casterId: string): T[];
  /** As much as they know of the spell in a note. */
  spellIn(note: Noted, declared: Declaration): Declaration;
  /** The Harm of a cast that they know of. */
  dealtIn(note: NotedCast): NonNullable<NotedCast['cast']['dealt']>;
}

export const directorsReader = (ledger: ReadonlyCampaign): Reader => ({
  ledger,
  now: momentOf(ledger),
  knownOf: (notes) => notes,
  spellIn({ entry }, declared) {
    // One that has been made secret since stays so.
    return ledger.state.secrets.has(entry.id) ? { ...declared, secret: true } : declared;
  },
  dealtIn: ({ cast }) => cast.dealt ?? [],
});
