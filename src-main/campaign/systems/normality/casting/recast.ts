/** A Normality cast on its way to the panel to be corrected, and back. */
import { distinct } from '#shared/format';
import type { NormalityCorrectionDraft } from '#shared/model/normality';
import { attempt, refuse } from '#shared/result';
import type { Die } from '../../../../rules/numbers';
import type { Redecided } from '../../../table/corrected';
import { rollAgain } from '../../../table/correction';
import type { Moment } from '../../../table/moment';
import type { NormalityState } from '../state';
import { resolveNormality, type PoolName } from './commands';
import { recallNormality } from './declaration';
import { prepareNormality } from './quote';
import type { NormalityFact } from './record';

export const recastNormality = (then: Moment, { sides }: NormalityFact): NormalityCorrectionDraft => ({
  system: 'normality',
  sides: sides.map(({ declared, rolled, success, shaken, voided, slot }, place) => ({
    draft: recallNormality(then, declared),
    dice: {},
    ruling: {
      success: success === rolled.success ? null : success,
      shaken: shaken === rolled.shaken ? null : shaken,
      voided,
    },
    slot: slot ?? place,
  })),
});

export function redecideNormality(
  then: Moment<NormalityState>,
  { sides }: NormalityCorrectionDraft,
  cast: NormalityFact,
  { id, die }: { id: string; die: Die },
): Redecided {
  const unrolled: string[] = [];
  if (distinct(sides, ({ slot }) => slot).length !== cast.sides.length || sides.length !== cast.sides.length)
    refuse('A correction has each side of the cast once.');
  const entrants = sides.map(({ draft, dice, ruling, slot }) => {
    const old =
      cast.sides.find((side, place) => (side.slot ?? place) === slot) ??
      refuse('That side had no part in it.');
    return {
      draft: { ...draft, secret: old.declared.secret },
      laying: { id, earlier: old.delay },
      roll: (which: PoolName, pool: Parameters<typeof rollAgain>[0]) =>
        rollAgain(pool, dice[which], old[which], { die, unrolled }),
      ruling,
      slot,
    };
  });
  return {
    quotes: sides.map(({ draft }) => prepareNormality(then, draft, sides.length > 1).quote),
    fact: attempt(() => resolveNormality(then, entrants)),
    unrolled,
  };
}
