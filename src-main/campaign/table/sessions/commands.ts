import { NO_CHANGE, refuse } from '#shared/result';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { isNote, type sessionFacts } from './facts';

export const sessionCommands = {
  'session.start': ({ title }) => ({ type: 'session.started', title }),
  'session.title'({ session, title }, { state }) {
    if (session < 1 || session > state.session.number) refuse(`There is no session ${session}.`);
    return { type: 'session.titled', session, title };
  },
  'session.join'({ session }, { state }) {
    if (!state.sessions.has(session)) refuse(`Session ${session} has not begun.`);
    if (session === 1) refuse('There is no session before the first.');
    return { type: 'session.joined', session };
  },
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
