/** Previously stays up until there is play that the table sees. */
import type { ReadonlyCampaign } from '../campaign-ledger';
import { behaviourOf, type Entry } from '../entry';
import { isPlay } from '../table/fact';
import { sessionRange } from './sessions';

/** Nothing secret or backstage counts, or its moment would show on the players' screen. */
export const isOpenPlay = ({ state }: ReadonlyCampaign, { id, fact, backstage }: Entry): boolean =>
  isPlay(behaviourOf(fact)) && fact.type !== 'session.started' && !backstage && !state.secrets.has(id);

export const hasOpenPlay = (ledger: ReadonlyCampaign, session: number): boolean =>
  ledger.state.sessions.has(session) &&
  ledger.live.slice(...sessionRange(ledger, session)).some((entry) => isOpenPlay(ledger, entry));
