/** Converting between the three ways in which sessions are counted. */
import type { RecordedSession, SessionMadeIn, SessionNumber } from '#shared/model/session';
import type { Stamp } from '../../ledger/entry';
import type { TableState } from '../state';

type Joins = Pick<TableState, 'joinedSessions'>;

export const presentNumber = (
  { joinedSessions }: Joins,
  recorded: RecordedSession | SessionMadeIn,
): SessionNumber => recorded - (joinedSessions.findLastIndex((joined) => joined <= recorded) + 1);

/** The session that an entry belongs to, as it is numbered now. */
export const sessionOf = (state: Joins, { session }: Pick<Stamp, 'session'>): SessionNumber =>
  presentNumber(state, session);

/** The first of the recorded numbers that a session is made of. */
export function firstRecorded({ joinedSessions }: Joins, session: SessionNumber): RecordedSession {
  let recorded: number = session;
  for (const joined of joinedSessions) if (joined <= recorded) recorded++;
  return recorded;
}

/** The number that is recorded for the session that is on, or is being prepared. */
export const recordedNow = ({ session, joinedSessions }: TableState): RecordedSession =>
  session.number + joinedSessions.length;

export const madeIn = ({ session, between }: Pick<Stamp, 'session' | 'between'>): SessionMadeIn =>
  session + (between === 'bookkeeping' ? 1 : 0);
