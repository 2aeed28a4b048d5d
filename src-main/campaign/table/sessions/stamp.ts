/** Which session a new entry belongs to, and whether it may begin one. */
import { NEW_EVENING_MS } from '#shared/time';
import type { AnyFact, Stamp } from '../../ledger/entry';
import { isPlay, type Behaviour } from '../fact';
import type { TableState } from '../state';
import { recordedNow } from './numbers';

/** Long after the last play, an entry belongs to the next session. */
function isForTheNext({ session }: TableState, { type }: AnyFact, now: Date): boolean {
  if (['undo', 'redo', 'session.ended'].includes(type)) return false;
  if (type === 'session.started' && session.started) return true;
  return session.lastPlayAt !== null && now.getTime() - Date.parse(session.lastPlayAt) > NEW_EVENING_MS;
}

interface Occasion {
  now: Date;
  isBackstage: boolean;
  /** Whether the players would learn of it. It is asked only of play that might begin a session. */
  isInTheOpen: () => boolean;
}

export function sessionStamp<S extends TableState, F extends AnyFact>(
  state: S,
  fact: F,
  behaviour: Behaviour<S, F>,
  { now, isBackstage, isInTheOpen }: Occasion,
): Pick<Stamp, 'session' | 'between'> {
  const isNext = isForTheNext(state, fact, now);
  const session = recordedNow(state) + (isNext ? 1 : 0);
  const isOn = !isNext && state.session.lastPlayAt !== null;
  if (isOn) return { session };

  const { bookkeeping, concerns } = behaviour;
  const isBookkeeping = typeof bookkeeping === 'function' ? bookkeeping(fact) : !!bookkeeping;
  // The party's sheets are settled whichever scene the Director has turned to.
  const isAboutParty = !!concerns?.(fact).some((id) => state.characters.get(id ?? '')?.npc === false);
  const settlesLast = isBookkeeping && isPlay(behaviour) && (!isBackstage || isAboutParty);
  if (settlesLast && session > 1) return { session: session - 1, between: 'bookkeeping' };
  // If hidden play began a session, the number on their screen would give it away.
  const isPreparation = isBookkeeping || isBackstage || (isPlay(behaviour) && !isInTheOpen());
  return isPreparation ? { session, between: 'preparation' } : { session };
}
