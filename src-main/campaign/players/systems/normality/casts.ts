/** Normality casts as the players know them. */
import type { Ref } from '#shared/model/basics';
import {
  describeNormality,
  normalityDeed,
  sideDeed,
  sideDetails,
  sideSummary,
} from '../../../systems/normality/casting/describe';
import {
  namedAfter,
  type CastSide,
  type PreparedFigures,
  type PreparedSide,
  type SideFigures,
} from '../../../systems/normality/casting/record';
import type { Wording } from '../../../table/wording';
import { briefWording, knownBase } from '../../casts';
import { knownHurt } from '../../harm';
import type { Knowledge } from '../../knowledge';

export function knownPrepared(known: Knowledge, side: PreparedSide, caster: Ref): PreparedFigures {
  const { dispel } = side;
  const { reworded, struckOut } = known.state;
  const name = known.spellName({ name: side.name, caster, namedFromSheet: namedAfter(side) });
  // A Magic Word that was corrected or struck out may have had the wrong foci, so they are not named.
  const wasMistyped = side.words.some(({ id }) => reworded.has(id) || struckOut.has(id));
  return Object.assign(knownBase(known, side, caster, name), {
    belief: side.belief,
    words: side.words.map((word) => known.named(word, 'a Magic Word')),
    supernal: side.supernal.map((focus) => (wasMistyped ? 'a supernal focus' : focus)),
    foci: side.foci.map((focus) => known.named(focus, 'a focus')),
    things: side.things,
    living: side.living.map((each) => ({ id: '', name: known.target(each).name })),
    days: side.days,
    counted: side.counted,
    dispel: dispel && { id: dispel.id, makerId: '', name: known.spell(dispel.id)?.name ?? 'an unseen spell' },
    dispelDice: side.dispelDice,
    ongoingDice: side.ongoingDice,
    extra: side.extra,
    sanRoll: side.sanRoll,
    consequence: side.secretConsequence ? '' : side.consequence,
  });
}

const knownSide = (known: Knowledge, side: CastSide, caster: Ref): SideFigures =>
  Object.assign(knownPrepared(known, side, caster), {
    casting: side.casting,
    normality: side.normality,
    rolled: side.rolled,
    success: side.success,
    shaken: side.shaken,
    voided: side.voided,
    taken: side.taken,
    lingering: side.lingering,
    dealt: knownHurt(known, side.dealt, side.targets),
  });

/**
 * Whether the players may know both pools. Normality's pool against countermagic comes from the spell being
 * dispelled, so it would reveal that spell's figures.
 */
export const knowsPools = (
  known: Knowledge,
  casterId: string,
  dispelId: string | null | undefined,
): boolean => known.knowsFigures(casterId) && (!dispelId || !!known.spell(dispelId)?.inFull);

export function tellCast({ sides: all }: { sides: CastSide[] }, known: Knowledge): Wording | null {
  const { units } = known.state;
  const sides = all.flatMap((side) => {
    const caster = known.ref(side.caster);
    return caster ? knownSide(known, side, caster) : [];
  });
  const open = sides.filter(({ caster, dispel }) => knowsPools(known, caster.id, dispel?.id));
  if (open.length > 0 && open.length === sides.length) return describeNormality(sides, units);
  return briefWording(
    sides.map((side) => ({
      cast: sideSummary(side, null),
      text: normalityDeed(side),
      story: sideDeed(side),
      dealt: side.dealt,
      base: side,
    })),
    open.flatMap((side) => [{ label: 'Caster', text: side.caster.name }, ...sideDetails(side, units)]),
  );
}
