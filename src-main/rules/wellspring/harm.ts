import type { WellspringRules } from '#shared/model/wellspring';

/** Ruling: backlash adds to overdraw, and a cast leaves one note however much Harm it brought. */
export function slippage(
  overdraw: number,
  atStake: number,
  severe: boolean,
): { backlash: number; harm: number; noted: boolean } {
  const backlash = severe ? atStake : 0;
  const harm = overdraw + backlash;
  return { backlash, harm, noted: harm > 0 };
}

/** What spending XP adds to the Wellspring maximum. Ruling, switch `slippageGrowth`. */
export const growth = (rules: WellspringRules, notes: number): number =>
  rules.wellspring.slippageGrowth === 'perNote' ? notes : Math.min(1, notes);
