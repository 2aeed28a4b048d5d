import { z } from 'zod';
import { Id, Label, Note } from '#shared/model/basics';
import { SessionNumber } from '#shared/model/session';
import { refuse } from '#shared/result';
import type { AnyEntry, AnyFact } from '../../ledger/entry';
import { fact, MAY_BE_SECRET, NO_FOLD, TABLE_CHORE } from '../fact';
import { setSecret, type TableState } from '../state';
import { firstRecorded, madeIn, presentNumber } from './numbers';

/** A note or a consequence, which is only words and so can be edited. */
export const isNote = (fact: AnyFact | undefined): fact is AnyFact & { text: string } =>
  fact?.type === 'note.added' || fact?.type === 'cast.consequence';

/** Of two that come to one number, the earlier is kept, unless it is empty. */
function closedUp(bySession: Map<number, string>, joined: number): Map<number, string> {
  const kept = new Map<number, string>();
  for (const [old, value] of [...bySession].sort(([a], [b]) => a - b)) {
    const number = old < joined ? old : old - 1;
    if (!kept.get(number)) kept.set(number, value);
  }
  return kept;
}

function join(state: TableState, { session }: { session: SessionNumber }): void {
  if (session < 2 || session > state.session.number)
    refuse(`Session ${session} cannot be joined to another.`);
  state.joinedSessions = [...state.joinedSessions, firstRecorded(state, session)].sort((a, b) => a - b);
  state.sessions = closedUp(state.sessions, session);
  state.titles = closedUp(state.titles, session);
  state.session.number--;
}

export const sessionFacts = [
  fact(
    'session.started',
    { title: Label },
    {
      kind: 'session',
      everywhere: true,
      replay: 'unaffected',
      fold(state, { title }) {
        state.session.started = true;
        if (title) state.titles.set(state.session.number, title);
      },
      describe: ({ title }) => ({ subject: 'The session', text: 'started', aside: title }),
    },
  ),
  fact(
    'session.titled',
    { session: SessionNumber, title: Label },
    {
      ...TABLE_CHORE,
      kind: 'session',
      replay: 'unaffected',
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
      replay: 'unaffected',
      fold(state, _, { at }) {
        turnTo(state, state.session.number + 1);
        state.session.lastEndedAt = at;
      },
      describe: () => ({ subject: 'The session', text: 'ended' }),
    },
  ),
  fact(
    'session.joined',
    { session: SessionNumber },
    {
      ...TABLE_CHORE,
      kind: 'session',
      replay: 'unaffected',
      fold: join,
      describe: ({ session }) => ({
        subject: `Session ${session}`,
        text: `was joined to session ${session - 1}`,
      }),
    },
  ),
  fact(
    'note.added',
    { text: Note, secret: z.boolean() },
    {
      ...MAY_BE_SECRET,
      kind: 'note',
      afterthought: true,
      replay: 'unaffected',
      fold: (state, { secret }, { id }) => setSecret(state, id, secret),
      describe: ({ text }) => ({ subject: 'Note:', text, story: { kind: 'note', text } }),
    },
  ),
  fact(
    'note.revised',
    { entryId: Id, text: Note.nullable() },
    {
      ...TABLE_CHORE,
      replay: 'unaffected',
      fold: NO_FOLD,
      edits: ({ entryId }) => entryId,
      revises: ({ entryId, text }) => [
        {
          id: entryId,
          changes({ fact: note }) {
            if (!isNote(note)) refuse('It edits an entry that is no note.');
            return text === null ? { inert: 'withdrawn' } : { fact: { ...note, text } };
          },
        },
      ],
      describe: ({ text }) => ({
        subject: 'A note',
        text: text === null ? 'was struck out' : 'was edited',
        aside: text ?? '',
      }),
    },
  ),
];

function turnTo(state: TableState, number: SessionNumber): void {
  state.session = { number, started: false, lastPlayAt: null };
}

/** Moves on to the session that an entry was made in, which has not begun until there is play in it. */
export function reachSession(state: TableState, entry: AnyEntry): void {
  const number = presentNumber(state, madeIn(entry));
  if (number > state.session.number) turnTo(state, number);
}

export function notePlay(state: TableState, { at, between }: AnyEntry): void {
  if (between) return;
  const { session, sessions } = state;
  if (session.lastPlayAt === null) sessions.set(session.number, at);
  session.lastPlayAt = at;
}
