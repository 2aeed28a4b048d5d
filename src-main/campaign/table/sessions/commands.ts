import { NO_CHANGE, refuse } from '#shared/result';
import { NEW_EVENING_MS } from '#shared/time';
import type { AnyFact } from '../../ledger/entry';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import type { TableState } from '../state';
import { isNote, type sessionFacts } from './facts';

/** Long after the last play, an entry belongs to the next session, which begins with its own first play. */
export function sessionFor({ session }: TableState, fact: AnyFact, now: Date): number {
  if (['undo', 'redo', 'session.ended'].includes(fact.type)) return session.number;
  const stale =
    session.lastPlayAt !== null && now.getTime() - Date.parse(session.lastPlayAt) > NEW_EVENING_MS;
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
  'note.revise'({ entryId, text, was }, now) {
    const entry = now.ledger.live[now.ledger.indexOf(entryId)];
    const fact = entry?.fact;
    if (!isNote(fact)) return refuse('That is not a note or a consequence.');
    if (entry?.inert) refuse('That is struck out already.');
    if (text === fact.text) refuse(NO_CHANGE);
    if (was !== null && was !== fact.text)
      refuse(`It was changed meanwhile, to “${fact.text}”. Save again to replace that.`);
    return { type: 'note.revised', entryId, text };
  },
} satisfies Partial<Commands<FactsOf<typeof sessionFacts>>>;
