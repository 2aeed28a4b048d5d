/** Reversing an older Wellspring cast: what is still missing because of it, decided against the present state. */
import { z } from 'zod';
import { harmName, thaums } from '#shared/format';
import { Count, listOf, Ref } from '#shared/model/basics';
import { SpokenWord } from '#shared/model/declaration';
import { refuse } from '#shared/result';
import type { CastRef } from '../../../table/cast';
import type { Moment } from '../../../table/moment';
import { withPresentNames } from '../../../table/names';
import {
  CommonReversal,
  emptyReversal,
  endReversedSpell,
  foldReversal,
} from '../../../table/spells/reversal';
import { casterOf, countCast, sourceOf, updateCaster, type WellspringState } from '../state';
import { woundsOf, type WellspringCast } from './record';
import { chargesOf, storeName, traceStore, whyNotOwed } from './stores';

const of = z.strictObject;

export const WellspringReversal = of({
  ...CommonReversal.shape,
  words: listOf(SpokenWord),
  /** Given back to the caster's Wellspring. */
  thaums: Count,
  sources: z.array(of({ source: Ref, thaums: Count })),
});
type WellspringReversal = z.infer<typeof WellspringReversal>;

function giveBackThaums(
  now: Moment<WellspringState>,
  cast: WellspringCast,
  reversal: WellspringReversal,
): void {
  for (const { store, thaums: taken } of chargesOf(cast).values()) {
    const name = storeName(now.state, store);
    const back = Math.min(taken, traceStore(now, reversal.cast.id, store.id).owed);
    if (back > 0) reversal.givenBack.push(`${thaums(back)} to ${name}`);
    if (back < taken)
      reversal.kept.push(`${thaums(taken - back)} from ${name}, ${whyNotOwed(now.state, store)}`);
    if (store.id === cast.caster.id) reversal.thaums = back;
    else if (back > 0) reversal.sources.push({ source: store, thaums: back });
  }
}

function liftHarm(
  state: WellspringState,
  cast: WellspringCast,
  { cast: { id }, givenBack, kept }: CommonReversal,
): void {
  const wounds = [...state.characters.values()].flatMap(({ name, harm }) =>
    harm.filter(({ cause }) => cause === id).map((mark) => `${name}’s ${harmName(mark)}`),
  );
  givenBack.push(...wounds.map((wound) => `${wound} lifted`));
  if (wounds.length < woundsOf(cast).flatMap(({ marks }) => marks).length)
    kept.push('Harm that was healed since');
  for (const { target, marks } of cast.dealt)
    if (marks.length === 0) kept.push(`the Harm to ${target.name || 'the target'}, which is not tracked`);
  if (casterOf(state, cast.caster).slippage.includes(id)) givenBack.push('the Slippage note struck out');
  else if (cast.slippage.noted) kept.push('the Slippage note, used up since');
}

export function reverseWellspring(
  now: Moment<WellspringState>,
  which: CastRef,
  recorded: WellspringCast,
): WellspringReversal {
  const cast = withPresentNames(now.state, recorded);
  const reversal = { ...emptyReversal(which), words: recorded.declared.words, thaums: 0, sources: [] };
  giveBackThaums(now, cast, reversal);
  liftHarm(now.state, cast, reversal);
  if (cast.outcome !== 'failure' && (cast.lasts || cast.delay)) endReversedSpell(now.state, which, reversal);
  return reversal;
}

export function foldWellspringReversal(state: WellspringState, reversal: WellspringReversal): void {
  const { cast, words } = reversal;
  foldReversal(state, reversal);
  for (const character of cast.casters) {
    const { thaums, slippage } = casterOf(state, character);
    updateCaster(state, character, {
      thaums: thaums + reversal.thaums,
      slippage: slippage.filter((cause) => cause !== cast.id),
    });
    countCast(state, character, words, -1);
  }
  for (const { source: which, thaums } of reversal.sources) {
    const source = sourceOf(state, which);
    source.left += thaums;
    if (source.left > source.full) refuse(`It gives ${source.name} more Thaums than that holds.`);
    if (source.left >= source.full) source.refillsAt = null;
  }
}
