/** Previously stays up until there is play that the table sees. */
import type { ReadonlyCampaign } from '../campaign-ledger';
import type { Entry } from '../entry';
import { entriesOf, isPlayed } from './sessions';

/** Nothing secret or backstage counts, or its moment would show on the players' screen. */
export const isOpenPlay = ({ state }: ReadonlyCampaign, entry: Entry): boolean =>
  isPlayed(entry) &&
  entry.fact.type !== 'session.started' &&
  !entry.backstage &&
  !state.secrets.has(entry.id);

export const hasOpenPlay = (ledger: ReadonlyCampaign, session: number): boolean =>
  ledger.state.sessions.has(session) && entriesOf(ledger, session).some((entry) => isOpenPlay(ledger, entry));
