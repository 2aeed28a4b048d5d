/** Which session a new entry belongs to, and whether it may begin one. */
import { NEW_EVENING_MS } from '#shared/time';
import type { AnyFact, Stamp } from '../../ledger/entry';
import { holdsFor, isPlay, type Behaviour } from '../fact';
import type { TableState } from '../state';
import { recordedNow } from './numbers';

/** Long after the last play, an entry belongs to the next session. */
function isForTheNext({ session }: TableState, { type }: AnyFact, now: Date): boolean {
  if (['undo', 'redo', 'session.ended'].includes(type)) return false;
  if (type === 'session.started' && session.started) return true;
  return session.lastPlayAt !== null && now.getTime() - Date.parse(session.lastPlayAt) > NEW_EVENING_MS;
}

/** Whether the Director ended the last session earlier this evening. */
function hasJustEnded({ session }: TableState, now: Date): boolean {
  if (session.lastEndedAt === undefined) return false;
  return now.getTime() - Date.parse(session.lastEndedAt) <= NEW_EVENING_MS;
}

export function sessionStamp<S extends TableState, F extends AnyFact>(
  state: S,
  fact: F,
  behaviour: Behaviour<S, F>,
  now: Date,
  { backstage, onlyFor }: Pick<Stamp, 'backstage' | 'onlyFor'>,
): Pick<Stamp, 'session' | 'between'> {
  const isNext = isForTheNext(state, fact, now);
  const session = recordedNow(state) + (isNext ? 1 : 0);
  const isOn = !isNext && state.session.lastPlayAt !== null;
  if (isOn) return { session };

  const isAfterthought = !!behaviour.afterthought && !onlyFor && hasJustEnded(state, now);
  const isSettling = isAfterthought || holdsFor(behaviour.bookkeeping, fact);
  const settlesLast = isSettling && isPlay(behaviour) && !backstage;
  if (settlesLast && session > 1) return { session: session - 1, between: 'bookkeeping' };
  // If untold play began a session, the number on their screen would give it away.
  return isSettling || onlyFor ? { session, between: 'preparation' } : { session };
}
