/** What a corrected Normality cast changes in the present. Later play stands. */
import { dequal } from 'dequal';
import { z } from 'zod';
import { distinct } from '#shared/format';
import { Id, Name, ref, Ref } from '#shared/model/basics';
import { castIdOf, spellIdOf } from '../../../table/cast';
import { CommonCorrection, type Moments } from '../../../table/corrected';
import { foldCorrection } from '../../../table/correction';
import { withPresentNames } from '../../../table/names';
import { characterOf, need } from '../../../table/state';
import { changeMagician, Lingering, magicianOf, type NormalityState } from '../state';
import { foldDispel, unfoldDispel } from './dispel';
import { castOfSide, CastSide, works, type NormalityFact } from './record';
import { lingeringWithout } from './reversal';

const of = z.strictObject;
const flag = z.boolean();

export const NormalityCorrection = of({
  ...CommonCorrection.shape,
  /** The cast as it should have been. */
  sides: z.array(CastSide).min(1),
  lingering: z.array(of({ character: Ref, to: Lingering })),
  /** By each side's spell id: the SAN roll that is now due or not, and the countermagic to take back and to apply. */
  sanRolls: z.array(of({ id: Id, due: flag })),
  withdrawn: z.array(of({ id: Id, spell: Ref, revives: flag })),
  dispelIds: z.array(Id),
  beliefs: z.array(of({ character: Ref, belief: Name, held: flag })),
});
type NormalityCorrection = z.infer<typeof NormalityCorrection>;

const bySpellId = (castId: string, sides: CastSide[]): Map<string, CastSide> =>
  new Map(sides.map((side, index) => [spellIdOf(castId, sides, index), side]));

function settleLingering(
  { now, then }: Moments<NormalityState>,
  before: CastSide[],
  correction: NormalityCorrection,
): void {
  const { cast, sides, done, kept } = correction;
  for (const id of distinct([...before, ...sides].map(({ caster }) => caster.id))) {
    const character = ref(characterOf(now.state, id));
    const [old, fresh] = [before, sides].map(
      (all) => all.find(({ caster }) => caster.id === id)?.lingering ?? null,
    );
    if (old === fresh) continue;
    const present = magicianOf(now.state, character).lingering;
    const earlier = lingeringWithout(now.ledger, id, magicianOf(then.state, character).lingering, (cause) =>
      now.state.reversed.has(cause),
    );
    if (present.cause !== (old === null ? earlier.cause : cast.id)) {
      kept.push(`${character.name}’s lingering Normality, changed since`);
      continue;
    }
    const to = typeof fresh === 'number' ? { amount: fresh, cause: cast.id } : earlier;
    correction.lingering.push({ character, to });
    if (to.amount !== present.amount)
      done.push(`${character.name}’s lingering Normality ${present.amount} → ${to.amount}`);
  }
}

function settleSanRoll(
  state: NormalityState,
  id: string,
  old: CastSide,
  side: CastSide,
  { sanRolls, done, kept }: NormalityCorrection,
): void {
  if (dequal(old.sanRoll && old.words, side.sanRoll && side.words)) return;
  if (old.sanRoll && !state.sanRolls.has(id))
    return void kept.push(`${old.caster.name}’s SAN roll, made since`);
  sanRolls.push({ id, due: side.sanRoll });
  if (old.sanRoll !== side.sanRoll)
    done.push(`${side.caster.name}’s SAN roll is ${side.sanRoll ? 'due' : 'called off'}`);
}

function settleDispel(
  state: NormalityState,
  id: string,
  old: CastSide,
  side: CastSide,
  correction: NormalityCorrection,
): void {
  const gist = (each: CastSide): unknown => each.dispel && [each.dispel.id, each.caster.id, works(each)];
  if (dequal(gist(old), gist(side))) return;
  const met = old.dispel && (state.spells.get(old.dispel.id) ?? state.past.get(old.dispel.id));
  const revives = works(old) && met?.status === 'dispelled' && !state.reversed.has(castIdOf(met.id));
  if (met) correction.withdrawn.push({ id, spell: ref(met), revives });
  const isAgain = !!met && side.dispel?.id === met.id;
  if (met && revives && !(isAgain && works(side))) correction.done.push(`${met.name} is restored`);
  if (!side.dispel) return;
  const isLive = state.spells.has(side.dispel.id);
  if (isLive || (isAgain && revives)) correction.dispelIds.push(id);
  if (works(side) && isLive) correction.done.push(`${side.dispel.name} is dispelled`);
  else if (works(side) && !(isAgain && revives))
    correction.kept.push(`${side.dispel.name}, which is over already`);
}

function settleBelief(old: CastSide, side: CastSide, { beliefs }: NormalityCorrection): void {
  if (old.caster.id === side.caster.id && old.belief === side.belief) return;
  for (const each of [old, side])
    if (each.newBelief) beliefs.push({ character: each.caster, belief: each.belief, held: each === side });
}

export function correctNormality(
  moments: Moments<NormalityState>,
  common: CommonCorrection,
  before: NormalityFact,
  { sides }: NormalityFact,
): NormalityCorrection & { type: 'normality.corrected' } {
  const { state } = moments.now;
  const correction = {
    ...common,
    sides,
    lingering: [],
    sanRolls: [],
    withdrawn: [],
    dispelIds: [],
    beliefs: [],
  };
  const [olds, fresh] = [before.sides, sides].map((all) =>
    bySpellId(common.cast.id, withPresentNames(state, all)),
  );
  settleLingering(moments, before.sides, correction);
  for (const [id, side] of fresh ?? []) {
    const old = olds?.get(id) ?? side;
    settleSanRoll(state, id, old, side, correction);
    settleDispel(state, id, old, side, correction);
    settleBelief(old, side, correction);
  }
  return { type: 'normality.corrected', ...correction };
}

export function foldNormalityCorrection(state: NormalityState, correction: NormalityCorrection): void {
  const { cast, sides, clock } = correction;
  const sideOf = (id: string): CastSide => need(bySpellId(cast.id, sides), id, 'side');
  foldCorrection(state, correction, { sides }, sides.map(castOfSide));
  for (const { character, to } of correction.lingering) changeMagician(state, character).lingering = to;
  for (const { id, due } of correction.sanRolls) {
    if (due) state.sanRolls.set(id, { id, character: sideOf(id).caster, words: sideOf(id).words });
    else state.sanRolls.delete(id);
  }
  for (const { id, spell, revives } of correction.withdrawn) unfoldDispel(state, spell, id, revives);
  for (const id of correction.dispelIds) foldDispel(state, sideOf(id), id, clock);
  for (const { character: which, belief, held } of correction.beliefs) {
    const character = characterOf(state, which);
    const others = character.normality?.beliefs.filter((each) => each !== belief) ?? [];
    character.normality &&= { ...character.normality, beliefs: held ? [...others, belief] : others };
    if (held) changeMagician(state, which).beliefCauses.set(belief, cast.id);
  }
}
