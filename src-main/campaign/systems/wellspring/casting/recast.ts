/** A Wellspring cast on its way to the panel to be corrected, and back. */
import { dequal } from 'dequal';
import type { WellspringCorrectionDraft } from '#shared/model/wellspring';
import { attempt, refuse } from '#shared/result';
import type { Die } from '../../../../rules/numbers';
import { isSevere } from '../../../../rules/wellspring/cast-test';
import { proposeHarm } from '../../../../rules/wellspring/harm';
import { harmLevels } from '../../../table/characters/harm';
import type { Redecided } from '../../../table/corrected';
import { rollAgain } from '../../../table/correction';
import type { Moment } from '../../../table/moment';
import { characterOf } from '../../../table/state';
import type { WellspringState } from '../state';
import { POOL, resolveWellspring } from './commands';
import { recallWellspring } from './declaration';
import { prepareWellspring } from './quote';
import type { WellspringCast } from './record';

export function recastWellspring(then: Moment, cast: WellspringCast): WellspringCorrectionDraft {
  const { declared, outcome, severe, marks, dealt, complication } = cast;
  const filled = harmLevels(characterOf(then.state, cast.caster));
  const proposed = proposeHarm(then.state.rules, filled, cast.slippage.harm, 'physical');
  const ruling = {
    outcome: outcome === cast.rolled.outcome ? null : outcome,
    severe: severe === isSevere(cast.desperate, outcome) ? null : severe,
    placement: dequal(marks, proposed) ? null : { harm: cast.slippage.harm, marks },
    dealt: dealt.map(({ target, amount, kind }) => ({ target, amount, kind })),
    complication,
  };
  const draft = { ...recallWellspring(then, declared), draws: declared.draws, distances: declared.distances };
  return { system: 'wellspring', sides: [{ draft, dice: {}, ruling }] };
}

export function redecideWellspring(
  then: Moment<WellspringState>,
  { sides: [{ draft, dice, ruling }] }: WellspringCorrectionDraft,
  cast: WellspringCast,
  { id, die }: { id: string; die: Die },
): Redecided {
  const { quote, priced } = prepareWellspring(then, draft, { id, earlier: cast.delay });
  const unrolled: string[] = [];
  const fact = attempt(() => {
    const spell = priced ?? refuse(quote.problem ?? 'Name a price.');
    const earlier = { ...cast.roll, dice: cast.pool.dice };
    const roll = rollAgain({ ...POOL, dice: spell.pool.dice }, dice.casting, earlier, { die, unrolled });
    return resolveWellspring(
      then.state,
      { ...draft, secret: cast.declared.secret },
      { ...spell, roll },
      ruling,
    );
  });
  return { quotes: [quote], fact, unrolled };
}
