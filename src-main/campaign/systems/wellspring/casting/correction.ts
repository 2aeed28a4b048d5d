/** A Wellspring cast on its way to the panel to be corrected, and back. */
import { dequal } from 'dequal';
import type { WellspringCorrectionDraft, WellspringRuling } from '#shared/model/wellspring';
import { attempt, refuse } from '#shared/result';
import { isSevere, outcomeOf } from '../../../../rules/wellspring/cast-test';
import { asEntered, asRecorded, standingHarm } from '../../../table/harm/hurt';
import type { Moment } from '../../../table/moment';
import {
  declaredAlike,
  keptDeclaration,
  rollAgain,
  type Earlier,
  type Redecided,
} from '../../../table/redecide';
import type { WellspringState } from '../state';
import { POOL, resolveWellspring } from './commands';
import { recallWellspring } from './declaration';
import { prepareWellspring } from './quote';
import type { WellspringCast, WellspringFact } from './record';

const rulingOf = (cast: WellspringCast): WellspringRuling => ({
  outcome: cast.outcome === cast.rolled.outcome ? null : cast.outcome,
  severe: cast.severe === isSevere(cast.desperate, cast.outcome) ? null : cast.severe,
  placement: cast.proposed ? { harm: cast.slippage.harm, marks: cast.marks } : null,
  dealt: asEntered(cast.dealt),
  complication: cast.complication,
});

export function wellspringCorrectionDraft(then: Moment, cast: WellspringCast): WellspringCorrectionDraft {
  const { draws, distances } = cast.declared;
  const draft = { ...recallWellspring(then, cast.declared), draws, distances };
  return { system: 'wellspring', afresh: false, sides: [{ draft, dice: {}, ruling: rulingOf(cast) }] };
}

/** Harm stays where it was put, on the caster and on each target, unless its amount or its placing is changed. */
function withRecordedHarm(
  cast: WellspringFact,
  ruling: WellspringRuling,
  earlier: WellspringCast[],
): WellspringFact {
  const hurtAlike = earlier.find(
    (each) =>
      each.caster.id === cast.caster.id &&
      each.slippage.harm === cast.slippage.harm &&
      dequal(rulingOf(each).placement, ruling.placement),
  );
  const recorded = earlier.flatMap(({ dealt }) => dealt);
  const dealt = asRecorded(cast.dealt, recorded);
  return { ...cast, dealt, ...(hurtAlike && { marks: hurtAlike.marks, proposed: hurtAlike.proposed }) };
}

export function redecideWellspring(
  then: Moment<WellspringState>,
  { afresh, sides: [side] }: WellspringCorrectionDraft,
  { versions, laying, die }: Earlier<WellspringFact, WellspringCorrectionDraft>,
): Redecided {
  const { draft, dice, ruling } = side;
  const all = versions.map(({ fact, form }) => ({ cast: fact, draft: form.sides[0].draft }));
  const kept = afresh ? [] : all;
  const alike = declaredAlike(kept, draft);
  const { quote, priced } = prepareWellspring(then, draft, laying, alike);
  const unrolled: string[] = [];
  const fact = attempt(() => {
    const spell = priced ?? refuse(quote.problem ?? 'Name a price.');
    const rolls = all.map(({ cast }) => ({ ...cast.roll, dice: cast.pool.dice }));
    const roll = rollAgain({ ...POOL, dice: spell.pool.dice }, dice.casting, rolls, { die, unrolled });
    const last = all[0]?.cast;
    const fails = (ruling.outcome ?? outcomeOf(roll.successes, spell.needed)) === 'failure';
    const dealt = standingHarm(ruling.dealt, last?.dealt, fails && last?.outcome !== 'failure');
    const resolved = resolveWellspring(then.state, draft, { ...spell, roll }, { ...ruling, dealt });
    const declared = keptDeclaration(all, draft, resolved.declared);
    return withRecordedHarm({ ...resolved, declared }, ruling, alike());
  });
  return { quotes: [quote], fact, unrolled };
}
