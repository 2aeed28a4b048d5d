import { NO_CHANGE, refuse } from '#shared/result';
import { castName } from '../cast';
import type { FactsOf } from '../fact';
import type { Commands, Context } from '../handlers';
import { withChanges } from '../merge';
import { findMarker } from '../scenes/places';
import { anySpellOf } from '../spells/record';
import type { setupFacts } from './facts';

function secretName({ state, ledger, castsOf }: Context, id: string): string {
  const fact = ledger.find(id)?.fact;
  if (fact && castsOf(fact).length > 0) return castName(castsOf(fact));
  if (state.prepared.has(id)) return anySpellOf(state, { id, name: '' }).name;
  const standing = state.standing.get(id);
  if (standing) return standing.alteration.reason;
  if (fact?.type === 'standing.added') return 'A standing Alteration';
  if (fact?.type === 'note.added') return 'A note';
  if (fact?.type === 'cast.consequence') return 'A consequence';
  return (
    (findMarker(state, id) ?? state.scenes.get(id) ?? state.conditions.get(id))?.name ??
    refuse('That cannot be made secret.')
  );
}

export const setupCommands = {
  'campaign.setup'({ was, ...edited }, { state: { name, systems, units } }) {
    return { type: 'campaign.changed', setup: withChanges({ name, systems, units }, was, edited) };
  },
  'rules.write'({ text, was }, { state }) {
    if (text === state.ownRules) refuse(NO_CHANGE);
    if (was && was.text !== state.ownRules)
      refuse('This page was changed elsewhere meanwhile. Copy what you wrote, and open it again.');
    return { type: 'rules.written', text };
  },
  'secret.set': ({ id, secret }, context) => ({
    type: 'secret.set',
    id,
    name: secretName(context, id),
    secret,
  }),
} satisfies Partial<Commands<FactsOf<typeof setupFacts>>>;
