import { refuse } from '#shared/result';
import { HOUR } from '#shared/time';
import type { AnyFact } from '../../ledger/entry';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import type { TableState } from '../state';
import type { sessionFacts } from './facts';

const NEW_EVENING_MS = 12 * HOUR * 1000;

/** Every entry is in a session. Twelve real hours after the last cast, the next one begins by itself. */
export function sessionFor({ session }: TableState, fact: AnyFact, now: Date): number {
  if (['undo', 'redo', 'session.ended', 'session.titled'].includes(fact.type)) return session.number;
  const stale =
    session.lastCastAt !== null && now.getTime() - Date.parse(session.lastCastAt) > NEW_EVENING_MS;
  return session.number + (stale || (fact.type === 'session.started' && session.started) ? 1 : 0);
}

export const sessionCommands = {
  'session.start': ({ title }) => ({ type: 'session.started', title }),
  'session.title'({ session, title }, { state }) {
    if (session < 1 || session > state.session.number) refuse(`There is no session ${session}.`);
    return { type: 'session.titled', session, title };
  },
  'session.end': () => ({ type: 'session.ended' }),
  'note.add': (note) => ({ type: 'note.added', ...note }),
} satisfies Partial<Commands<FactsOf<typeof sessionFacts>>>;
