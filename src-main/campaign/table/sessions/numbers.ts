/** An entry keeps the number that it was recorded with. Joining two sessions lowers the present number of all later ones. */
import type { Stamp } from '../../ledger/entry';
import type { TableState } from '../state';

type Joins = Pick<TableState, 'joinedSessions'>;

export const presentNumber = ({ joinedSessions }: Joins, recorded: number): number =>
  recorded - (joinedSessions.findLastIndex((joined) => joined <= recorded) + 1);

/** The session that an entry belongs to, as it is numbered now. */
export const sessionOf = (state: Joins, { session }: Pick<Stamp, 'session'>): number =>
  presentNumber(state, session);

/** The first of the recorded numbers that a session is made of. */
export function firstRecorded({ joinedSessions }: Joins, session: number): number {
  let recorded = session;
  for (const joined of joinedSessions) if (joined <= recorded) recorded++;
  return recorded;
}

/** The number that is recorded for the session that is on, or is being prepared. */
export const recordedNow = ({ session, joinedSessions }: TableState): number =>
  session.number + joinedSessions.length;

/** The recorded number of the session that was on or next when an entry was made. It never falls along the ledger. */
export const madeIn = ({ session, between }: Pick<Stamp, 'session' | 'between'>): number =>
  between === 'bookkeeping' ? session + 1 : session;
