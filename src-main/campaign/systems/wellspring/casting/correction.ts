/** What a corrected Wellspring cast changes in the present. Later play stands. */
import { z } from 'zod';
import { thaums } from '#shared/format';
import { listOf, Ref } from '#shared/model/basics';
import { SpokenWord } from '#shared/model/declaration';
import { refuse } from '#shared/result';
import { takeHarm } from '../../../table/characters/harm';
import { CommonCorrection, type Moments } from '../../../table/corrected';
import { foldCorrection } from '../../../table/correction';
import { withPresentNames } from '../../../table/names';
import { characterOf } from '../../../table/state';
import { nextRefill } from '../sources/commands';
import { casterOf, countCast, isSource, sourceOf, updateCaster, type WellspringState } from '../state';
import { castOfWellspring, drainsOf, WellspringCast, type WellspringFact } from './record';
import { settleHarm, settleNotes, SlippageCorrection } from './slippage-correction';
import { Charges, chargesOf, levelOf, storeName, traceStore, whyNotOwed } from './stores';

const of = z.strictObject;

export const WellspringCorrection = of({
  ...CommonCorrection.shape,
  /** The cast as it should have been, and who was on record as speaking what. */
  to: WellspringCast,
  from: of({ caster: Ref, words: listOf(SpokenWord) }),
  charges: Charges,
  ...SlippageCorrection.shape,
});
type WellspringCorrection = z.infer<typeof WellspringCorrection>;

/** A tended Source's time runs from its last draw, which this cast may now be, or no longer be. */
function refillTime(
  { now, then }: Moments<WellspringState>,
  id: string,
  casts: WellspringCast[],
  left: number,
): number | null {
  const source = now.state.props.get(id);
  if (!isSource(source) || left >= source.full || source.out) return null;
  const [before, after] = casts.map(
    (each) => (drainsOf(each).find((draw) => draw.source.id === id) ?? sourceOf(then.state, id)).refillsAt,
  );
  return (source.refillsAt === before ? after : source.refillsAt) ?? nextRefill(now.state, source);
}

function settleThaums(
  moments: Moments<WellspringState>,
  before: WellspringCast,
  correction: WellspringCorrection,
): void {
  const { now } = moments;
  const { cast, to, charges, done, kept } = correction;
  const [old, fresh] = [chargesOf(before), chargesOf(to)];
  for (const [id, each] of new Map([...old, ...fresh])) {
    const due = (fresh.get(id)?.thaums ?? 0) - (old.get(id)?.thaums ?? 0);
    if (due === 0) continue;
    const store = withPresentNames(now.state, each.store);
    const [name, { left }, { owed, refilled }] = [
      storeName(now.state, store),
      levelOf(now.state, id),
      traceStore(now, cast.id, id),
    ];
    const taken = due < 0 ? -Math.min(-due, owed) : refilled ? 0 : Math.min(due, left);
    if (taken !== 0) {
      charges.push({ store, thaums: taken, refillsAt: refillTime(moments, id, [before, to], left - taken) });
      done.push(`${name} ${left} → ${left - taken}`);
    }
    if (due < taken)
      kept.push(`${thaums(taken - due)} not given back to ${name}, ${whyNotOwed(now.state, store)}`);
    if (due > taken)
      kept.push(
        `${thaums(due - taken)} not taken from ${name}, ${refilled ? whyNotOwed(now.state, store) : 'spent since'}`,
      );
  }
}

export function correctWellspring(
  moments: Moments<WellspringState>,
  common: CommonCorrection,
  before: WellspringFact,
  after: WellspringFact,
): WellspringCorrection & { type: 'wellspring.corrected' } {
  const from = { caster: before.caster, words: before.declared.words };
  const correction = {
    ...common,
    to: WellspringCast.strip().parse(after),
    from,
    charges: [],
    harm: [],
    notes: [],
  };
  settleThaums(moments, before, correction);
  settleHarm(moments.now, before, correction);
  settleNotes(moments.now, before, correction);
  return { type: 'wellspring.corrected', ...correction };
}

export function foldWellspringCorrection(state: WellspringState, correction: WellspringCorrection): void {
  const { cast, to, from } = correction;
  foldCorrection(state, correction, { proposed: undefined, ...to }, [castOfWellspring(to)]);
  countCast(state, from.caster, from.words, -1);
  countCast(state, to.caster, to.declared.words, 1);
  for (const { store, thaums, refillsAt } of correction.charges) {
    const { left, full } = levelOf(state, store.id);
    if (thaums > left || left - thaums > full)
      refuse(`It leaves ${storeName(state, store)} with Thaums that it cannot have.`);
    if (state.characters.has(store.id)) updateCaster(state, store, { thaums: left - thaums });
    else Object.assign(sourceOf(state, store), { left: left - thaums, refillsAt });
  }
  for (const { character: which, wounds } of correction.harm) {
    const character = characterOf(state, which);
    character.harm = character.harm.filter(({ cause }) => cause !== cast.id);
    for (const { marks, note } of wounds) takeHarm(character, marks, cast.id, note);
  }
  for (const { character, noted } of correction.notes) {
    const others = casterOf(state, character).slippage.filter((cause) => cause !== cast.id);
    updateCaster(state, character, { slippage: noted ? [...others, cast.id] : others });
  }
}
