import { dequal } from 'dequal';
import type { WellspringDraft, WellspringRuling } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import { roll } from '../../../../rules/dice';
import { isSevere, outcomeOf, SIX } from '../../../../rules/wellspring/cast-test';
import { placeHarm, proposeHarm } from '../../../../rules/harm';
import { slippage } from '../../../../rules/wellspring/harm';
import type { Commands } from '../../../table/handlers';
import { decideDealt, Placing } from '../../../table/harm/hurt';
import { checkSeal } from '../../../table/spells/cast';
import { characterOf, type TableState } from '../../../table/state';
import type { WellspringState } from '../state';
import { declareWellspring } from './declaration';
import { prepareWellspring } from './quote';
import type { PricedSpell, WellspringCast, WellspringFact } from './record';
import { termsOf } from './terms';

const BY_THE_RULES: WellspringRuling = {
  outcome: null,
  severe: null,
  placement: null,
  dealt: [],
  complication: '',
};

export const POOL = { name: 'The pool', hit: SIX };

/** Steps 4 and 5, once the dice are down. */
export function resolveWellspring(
  state: TableState,
  draft: WellspringDraft,
  cast: PricedSpell & Pick<WellspringCast, 'roll'>,
  ruling = BY_THE_RULES,
): WellspringFact {
  const { rules } = state;
  const rolled = outcomeOf(cast.roll.successes, cast.needed);
  const outcome = ruling.outcome ?? rolled;
  const severe = ruling.severe ?? isSevere(cast.desperate, outcome);
  const slipped = slippage(cast.payment.overdraw, cast.atStake, severe);
  const caster = characterOf(state, cast.caster);
  const placing = new Placing(state);
  const filled = placing.filled(caster);
  const proposed = proposeHarm(rules, filled, slipped.harm, 'physical');
  const marks =
    ruling.placement?.harm === slipped.harm ? placeHarm(rules, filled, ruling.placement.marks) : proposed;

  placing.take(caster, marks);
  const dealt = decideDealt(placing, cast, ruling.dealt);
  return {
    type: 'cast.wellspring',
    declared: declareWellspring(state, draft, cast.delay),
    ...cast,
    rolled: { outcome: rolled, severe: isSevere(cast.desperate, rolled) },
    outcome,
    severe,
    slippage: slipped,
    marks,
    ...(!dequal(marks, proposed) && { proposed }),
    dealt,
    complication: ruling.complication,
  };
}

export const wellspringCastCommands = {
  'cast.wellspring'({ draft, dice, seal }, context) {
    const { state, die, id } = context;
    const terms = termsOf(context, draft, { id, earlier: [] });
    const { quote, priced } = prepareWellspring(context, draft, terms);
    if (!priced) return refuse(quote.problem ?? 'Name a price.');
    checkSeal(quote, seal);
    return resolveWellspring(state, draft, {
      ...priced,
      roll: roll({ ...POOL, dice: priced.pool.dice }, dice, die),
    });
  },
} satisfies Partial<Commands<WellspringFact, WellspringState>>;
