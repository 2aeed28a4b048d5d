/** Previously stays up until there is play that the table sees. */
import type { Entry } from '../entry';
import type { Narrator } from './narrator';
import { entriesOf, isPlayed } from './sessions';

/** `players` is the table's narrator. Nothing else counts, or its moment would show on their screen. */
export const isOpenPlay = (players: Narrator, entry: Entry): boolean =>
  isPlayed(entry) && entry.fact.type !== 'session.started' && players.entry(entry) !== null;

export function hasOpenPlay(players: Narrator, session: number): boolean {
  const { ledger } = players;
  return (
    ledger.state.sessions.has(session) &&
    entriesOf(ledger, session).some((entry) => isOpenPlay(players, entry))
  );
}
