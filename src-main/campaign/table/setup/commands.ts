import { NO_CHANGE, refuse } from '#shared/result';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { withChanges } from '../merge';
import type { setupFacts } from './facts';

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
} satisfies Partial<Commands<FactsOf<typeof setupFacts>>>;
