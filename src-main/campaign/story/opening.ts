/** Previously stays up until there is play that the table sees. */
import type { SessionNumber } from '#shared/model/session';
import type { Entry } from '../fold/entry';
import type { Narrator } from './narrator';
import { entriesOf, isPlayed } from './sessions';

/**
 * `players` is the players' narrator. Untold play must not count, or Previously would leave their screen at
 * that moment.
 */
export const isOpenPlay = (players: Narrator, entry: Entry): boolean =>
  isPlayed(entry) && entry.fact.type !== 'session.started' && players.entry(entry) !== null;

export function hasOpenPlay(players: Narrator, session: SessionNumber): boolean {
  const { ledger } = players;
  return (
    ledger.state.sessions.has(session) &&
    entriesOf(ledger, session).some((entry) => isOpenPlay(players, entry))
  );
}
