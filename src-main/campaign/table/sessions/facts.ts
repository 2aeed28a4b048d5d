import { z } from 'zod';
import { Id, Label, Note, Total } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { AnyFact } from '../../ledger/entry';
import { CHORE, fact, NO_FOLD } from '../fact';
import { setSecret, type TableState } from '../state';

/** A note or a consequence, which is only words and so can be edited. */
export const isNote = (fact: AnyFact | undefined): fact is AnyFact & { text: string } =>
  fact?.type === 'note.added' || fact?.type === 'cast.consequence';

export const sessionFacts = [
  fact(
    'session.started',
    { title: Label },
    {
      kind: 'session',
      everywhere: true,
      fold(state, { title }) {
        state.session.started = true;
        if (title) state.titles.set(state.session.number, title);
      },
      describe: ({ title }) => ({ subject: 'The session', text: 'started', aside: title }),
    },
  ),
  fact(
    'session.titled',
    { session: Total, title: Label },
    {
      kind: 'session',
      housekeeping: true,
      fold: (state, { session, title }) => void state.titles.set(session, title),
      describe: ({ session, title }) => ({
        subject: `Session ${session}`,
        text: title ? `was titled ${title}` : 'lost its title',
      }),
    },
  ),
  fact(
    'session.ended',
    {},
    {
      kind: 'session',
      everywhere: true,
      fold: (state) => beginSession(state, state.session.number + 1),
      describe: () => ({ subject: 'The session', text: 'ended' }),
    },
  ),
  fact(
    'note.added',
    { text: Note, secret: z.boolean() },
    {
      kind: 'note',
      fold: (state, { secret }, { id }) => setSecret(state, id, secret),
      describe: ({ text }) => ({ subject: 'Note:', text, story: { kind: 'note', text } }),
    },
  ),
  fact(
    'note.revised',
    { entryId: Id, text: Note.nullable() },
    {
      ...CHORE,
      fold: NO_FOLD,
      revises: {
        id: ({ entryId }) => entryId,
        version({ fact: note }, { text }) {
          if (!isNote(note)) refuse('It edits an entry that is no note.');
          return text === null ? { inert: 'withdrawn' } : { fact: { ...note, text } };
        },
      },
      describe: ({ text }) => ({
        subject: 'A note',
        text: text === null ? 'was struck out' : 'was edited',
        aside: text ?? '',
      }),
    },
  ),
];

export function beginSession(state: TableState, number: number): void {
  state.session = { number, started: false, lastPlayAt: null };
}

export function notePlay(state: TableState, at: string): void {
  const { session, sessions } = state;
  if (session.lastPlayAt === null) sessions.set(session.number, at);
  session.lastPlayAt = at;
}
