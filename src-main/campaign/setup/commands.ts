import { HOUR } from '#shared/format';
import { refuse } from '#shared/result';
import { isCast, type Fact } from '../entry';
import type { Commands, Context } from '../handlers';
import { castName } from '../history/tell';
import { findMarker } from '../map/places';
import type { State } from '../state';

const NEW_EVENING_MS = 12 * HOUR * 1000;

/** Every entry is in a session. Twelve real hours after the last cast, the next one begins by itself. */
export function sessionFor({ session }: State, fact: Fact, now: Date): number {
  if (['undo', 'redo', 'session.ended', 'session.titled'].includes(fact.type)) return session.number;
  const stale =
    session.lastCastAt !== null && now.getTime() - Date.parse(session.lastCastAt) > NEW_EVENING_MS;
  return session.number + (stale || (fact.type === 'session.started' && session.started) ? 1 : 0);
}

function secretName({ state, ledger }: Context, id: string): string {
  const fact = ledger.find(id)?.fact;
  if (fact && isCast(fact)) return castName(fact);
  if (fact?.type === 'note.added') return 'A note';
  return (
    findMarker(state, id)?.name ?? state.conditions.get(id)?.text ?? refuse('That cannot be made secret.')
  );
}

export const setupCommands = {
  'campaign.setup': (setup) => ({ type: 'campaign.changed', setup }),
  'session.start': ({ title }) => ({ type: 'session.started', title }),
  'session.title'({ session, title }, { state }) {
    if (session < 1 || session > state.session.number) refuse(`There is no session ${session}.`);
    return { type: 'session.titled', session, title };
  },
  'session.end': () => ({ type: 'session.ended' }),
  'note.add': (note) => ({ type: 'note.added', ...note }),
  'secret.set': ({ id, secret }, context) => ({
    type: 'secret.set',
    id,
    name: secretName(context, id),
    secret,
  }),
} satisfies Partial<Commands>;
