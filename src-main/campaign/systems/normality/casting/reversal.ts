/** Reversing an older Normality cast: what still stands because of it, decided against the present state. */
import { z } from 'zod';
import { Id, Ref } from '#shared/model/basics';
import type { AnyFact } from '../../../ledger/entry';
import type { ReadonlyLedger } from '../../../ledger/ledger';
import { castIdOf, spellIdOf, type CastRef } from '../../../table/cast';
import type { Moment } from '../../../table/moment';
import { withPresentNames } from '../../../table/names';
import { findFact } from '../../../table/revisions';
import {
  CommonReversal,
  emptyReversal,
  endReversedSpell,
  foldReversal,
} from '../../../table/spells/reversal';
import type { TableState } from '../../../table/state';
import { changeMagician, Lingering, magicianOf, type NormalityState } from '../state';
import { isNormalityCast, works, type CastSide } from './record';

export const NormalityReversal = z.strictObject({
  ...CommonReversal.shape,
  lingering: z.array(z.strictObject({ character: Ref, to: Lingering })),
  sanRollIds: z.array(Id),
});
type NormalityReversal = z.infer<typeof NormalityReversal>;

/** What would linger on a character without the casts that `skip` names. */
export function lingeringWithout(
  ledger: ReadonlyLedger<TableState>,
  characterId: string,
  lingering: Lingering,
  skip: (castId: string) => boolean,
): Lingering {
  // An edited file can make two casts each other's cause.
  const seen = new Set<string>();
  const sideIn = (fact: AnyFact | undefined): CastSide | undefined =>
    isNormalityCast(fact) ? fact.sides.find(({ caster }) => caster.id === characterId) : undefined;
  for (let { cause } = lingering; cause !== null && !seen.has(cause); { cause } = lingering) {
    seen.add(cause);
    // The cast as it now stands, as a correction may have changed what it left, or on whom.
    const side = sideIn(findFact({ ledger }, cause));
    if (side && side.lingering !== null && !skip(cause)) return { amount: side.lingering, cause };
    const before = (side ?? sideIn(ledger.find(cause)?.fact))?.lingeringBefore;
    if (!before) break;
    lingering = before;
  }
  return lingering;
}

function reverseSide(
  { state, ledger }: Moment<NormalityState>,
  side: CastSide,
  id: string,
  reversal: NormalityReversal,
): void {
  const { givenBack, kept, cast } = reversal;
  const { caster, dispel } = side;
  const { lingering } = magicianOf(state, caster);
  if (lingering.cause === cast.id) {
    const to = lingeringWithout(
      ledger,
      caster.id,
      lingering,
      (each) => each === cast.id || state.reversed.has(each),
    );
    reversal.lingering.push({ character: caster, to });
    if (to.amount !== lingering.amount)
      givenBack.push(`${caster.name}’s lingering Normality ${lingering.amount} → ${to.amount}`);
  } else if (side.taken > 0) kept.push(`${caster.name}’s lingering Normality, changed since`);

  if (state.sanRolls.has(id)) {
    reversal.sanRollIds.push(id);
    givenBack.push(`${caster.name}’s SAN roll called off`);
  } else if (side.sanRoll) kept.push(`${caster.name}’s SAN roll, made since`);

  if (!works(side)) return;
  if (dispel) {
    const spell = state.past.get(dispel.id);
    const alive =
      spell?.status === 'dispelled' &&
      (spell.until ?? Infinity) > state.clock &&
      !state.reversed.has(castIdOf(spell.id));
    if (!alive) return void kept.push(`${dispel.name}, which would be over by now`);
    reversal.revived.push(dispel);
    givenBack.push(`${dispel.name} restored`);
  } else if (side.delay || side.seconds !== 0) endReversedSpell(state, { id, name: side.name }, reversal);
}

export function reverseNormality(
  now: Moment<NormalityState>,
  cast: CastRef,
  sides: CastSide[],
): NormalityReversal {
  const reversal = { ...emptyReversal(cast), lingering: [], sanRollIds: [] };
  withPresentNames(now.state, sides).forEach((side, index) =>
    reverseSide(now, side, spellIdOf(cast.id, sides, index), reversal),
  );
  return reversal;
}

export function foldNormalityReversal(state: NormalityState, reversal: NormalityReversal): void {
  foldReversal(state, reversal);
  for (const { character, to } of reversal.lingering) changeMagician(state, character).lingering = to;
  for (const id of reversal.sanRollIds) state.sanRolls.delete(id);
}
