/** What a Wellspring cast shows after the dice, and what the Director's answers make of it. */
import { list } from '#shared/format/text';
import type { Share } from '#shared/views/offer';
import type { WellspringResult } from '#shared/views/wellspring';
import { slippage } from '../../../../rules/wellspring/harm';
import { answeredHarm, type Answers } from '../../../table/dealt';
import { slippageText } from './describe';
import type { PricedSpell, WellspringCast, WellspringFact } from './record';

export function sharesOf({ caster, draws, payment: { before, paid, overdraw } }: PricedSpell): Share[] {
  const shares = draws.map(({ source, thaums }): Share => ({
    from: 'source',
    text: `${thaums} from ${source.name}`,
    note: '',
  }));
  if (paid > 0)
    shares.push({
      from: 'wellspring',
      text: `${paid} from ${caster.name}`,
      note: `${before} → ${before - paid}`,
    });
  if (overdraw > 0) shares.push({ from: 'overdraw', text: `${overdraw} overdrawn`, note: '' });
  return shares;
}

/** The Risks that were agreed are what is likely to go wrong. */
function mishapOf(cast: WellspringCast): WellspringResult['mishap'] {
  if (cast.outcome === 'success') return null;
  const sources = list(cast.draws.map(({ source }) => source.name));
  return {
    complication: cast.complication || cast.risks,
    severe: cast.severe,
    atStake: cast.atStake > 0 ? `${cast.atStake} Harm to ${cast.caster.name}, from ${sources}` : '',
  };
}

export const wellspringResult = (cast: WellspringCast): WellspringResult => ({
  system: 'wellspring',
  rolled: cast.rolled.outcome,
  outcome: cast.outcome,
  harm: cast.slippage.harm,
  placed: cast.marks,
  slippage: slippageText(cast),
  cost: cast.cost,
  paid: sharesOf(cast),
  inside: cast.inside ?? [],
  mishap: mishapOf(cast),
});

export function answeredWellspring(cast: WellspringFact, answers: Answers): WellspringFact {
  const answered = { ...cast, ...answers.mishap, dealt: answeredHarm(cast.caster, answers) ?? cast.dealt };
  if (answered.severe === cast.severe) return answered;
  const slipped = slippage(cast.payment.overdraw, cast.atStake, answered.severe);
  return { ...answered, slippage: slipped, marks: answers.marks, proposed: undefined };
}
