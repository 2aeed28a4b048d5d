import { distinct } from '#shared/format';
import { refuse } from '#shared/result';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { figureOf } from '../scenes/places';
import type { harmFacts } from './facts';
import { doesAnything, Placing } from './hurt';
import { healingWasted } from './wording';

export const harmCommands = {
  'harm.deal'({ ids, amount, kind, reason }, { state }) {
    if (amount === 0) refuse('Give an amount of Harm.');
    const placing = new Placing(state);
    const dealt = distinct(ids).map((id) => placing.place({ target: figureOf(state, id), amount, kind }));
    if (!dealt.some(doesAnything)) refuse(`${healingWasted(dealt).join('. ')}.`);
    return { type: 'harm.dealt', dealt, reason };
  },
} satisfies Partial<Commands<FactsOf<typeof harmFacts>>>;
