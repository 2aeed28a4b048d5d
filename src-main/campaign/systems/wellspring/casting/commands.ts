import type { WellspringRuling } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { WellspringResult } from '#shared/views/wellspring';
import { roll } from '../../../../rules/dice';
import { isSevere, outcomeOf, SIX } from '../../../../rules/wellspring/cast-test';
import { placeHarm, proposeHarm, slippage } from '../../../../rules/wellspring/harm';
import { harmLevels } from '../../../table/characters/harm';
import type { FactsOf } from '../../../table/fact';
import type { Commands } from '../../../table/handlers';
import { withPresentNames } from '../../../table/names';
import { characterOf, type TableState } from '../../../table/state';
import type { WellspringState } from '../state';
import { declareWellspring } from './declaration';
import { slippageText } from './describe';
import type { wellspringCastFacts } from './facts';
import { prepareWellspring } from './quote';
import { isWellspringCast, type PricedSpell, type WellspringCast } from './record';

const BY_THE_RULES: WellspringRuling = {
  outcome: null,
  severe: null,
  placement: null,
  targetHarm: { amount: 0, kind: 'physical' },
  complication: '',
};

/** Steps 4 and 5, once the dice are down. Harm caused by the entry `amended` is left out of the track. */
function resolve(
  state: TableState,
  cast: PricedSpell & Pick<WellspringCast, 'declared' | 'roll'>,
  ruling: WellspringRuling,
  amended?: string,
): WellspringCast & { type: 'cast.wellspring' } {
  const { rules } = state;
  const rolled = outcomeOf(cast.roll.successes, cast.needed);
  const outcome = ruling.outcome ?? rolled;
  const severe = ruling.severe ?? isSevere(cast.desperate, outcome);
  const slipped = slippage(cast.payment.overdraw, cast.atStake, severe);
  const filled = harmLevels(characterOf(state, cast.caster), amended);
  const marks =
    ruling.placement && slipped.harm > 0
      ? placeHarm(rules, filled, ruling.placement)
      : proposeHarm(rules, filled, slipped.harm, 'physical');

  const victim = state.characters.get(cast.target.id ?? '');
  const alsoSlipped = victim?.id === cast.caster.id ? marks.map(({ level }) => level) : [];
  const dealt = ruling.targetHarm;
  const targetMarks = victim
    ? proposeHarm(rules, [...harmLevels(victim, amended), ...alsoSlipped], dealt.amount, dealt.kind)
    : [];
  return {
    type: 'cast.wellspring',
    ...cast,
    rolled: { outcome: rolled, severe: isSevere(cast.desperate, rolled) },
    outcome,
    severe,
    slippage: slipped,
    marks,
    targetHarm: dealt.amount > 0 ? { ...dealt, marks: targetMarks } : null,
    complication: ruling.complication,
  };
}

/** The ruling that would give this cast again, with `null` wherever the rules' own answer stood. */
function rulingOf(state: TableState, cast: WellspringCast, castId: string): WellspringRuling {
  const filled = harmLevels(characterOf(state, cast.caster), castId);
  const proposed = proposeHarm(state.rules, filled, cast.slippage.harm, 'physical');
  const asProposed =
    proposed.length === cast.marks.length &&
    cast.marks.every(({ level, kind }, index) => level === proposed[index]?.level && kind === 'physical');
  return {
    outcome: cast.outcome === cast.rolled.outcome ? null : cast.outcome,
    severe: cast.severe === isSevere(cast.desperate, cast.outcome) ? null : cast.severe,
    placement: asProposed ? null : cast.marks,
    targetHarm: { amount: cast.targetHarm?.amount ?? 0, kind: cast.targetHarm?.kind ?? 'physical' },
    complication: cast.complication,
  };
}

export const wellspringResult = (
  state: TableState,
  cast: WellspringCast,
  castId: string,
): WellspringResult => ({
  system: 'wellspring',
  ruling: rulingOf(state, cast, castId),
  rolled: cast.rolled.outcome,
  harm: cast.slippage.harm,
  placed: cast.marks,
  slippage: slippageText(cast),
  target: withPresentNames(state, cast.target).name,
});

export const wellspringCastCommands = {
  'cast.wellspring'({ draft, dice }, context) {
    const { state, die, id } = context;
    const { quote, priced } = prepareWellspring(context, draft, id);
    if (!priced) return refuse(quote.problem ?? 'Name a price.');
    const rolled = roll({ name: 'The pool', dice: priced.pool.dice, hit: SIX }, dice, die);
    return resolve(
      state,
      { declared: declareWellspring(state, draft, priced.delay), ...priced, roll: rolled },
      BY_THE_RULES,
    );
  },

  'cast.amendWellspring'({ castId, ruling }, { state, ledger }) {
    const cast = ledger.find(castId)?.fact;
    if (!isWellspringCast(cast)) return refuse('That is not a Wellspring cast.');
    return { fact: resolve(state, cast, ruling, castId), replaces: castId };
  },
} satisfies Partial<Commands<FactsOf<typeof wellspringCastFacts>, WellspringState>>;
