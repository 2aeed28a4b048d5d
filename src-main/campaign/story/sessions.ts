/** Sessions never go backward along the live entries, so each is found without reading them all. */
import type { SessionSummary } from '#shared/views/ledger';
import type { ReadonlyCampaign } from '../campaign-ledger';

function firstFrom({ live }: ReadonlyCampaign, session: number): number {
  let low = 0;
  let high = live.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((live[middle]?.session ?? 0) < session) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Where a session's live entries start, and where the next one's do. `null` is every session. */
export const sessionRange = (ledger: ReadonlyCampaign, session: number | null): [number, number] =>
  session === null ? [0, ledger.live.length] : [firstFrom(ledger, session), firstFrom(ledger, session + 1)];

/** Those that have begun. */
export const sessionsOf = ({ state }: ReadonlyCampaign): SessionSummary[] =>
  [...state.sessions.keys()].map((number) => ({ number, title: state.titles.get(number) ?? '' }));
