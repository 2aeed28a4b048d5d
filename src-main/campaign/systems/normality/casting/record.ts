/** What a Normality cast records. */
import { z } from 'zod';
import { Count, Label, listOf, Name, Ref, Text, Total } from '#shared/model/basics';
import { NormalityDeclaration } from '#shared/model/declaration';
import { Thing } from '#shared/model/normality';
import type { Outcome } from '#shared/model/spell';
import { sum } from '../../../../rules/numbers';
import type { AnyFact } from '../../../ledger/entry';
import { amounts } from '../../../table/alterations/applied';
import {
  CastBase,
  castOf,
  newSpellOf,
  RollRecord,
  SpellRef,
  type Cast,
  type NewSpell,
} from '../../../table/cast';
import { Hurt } from '../../../table/dealt';
import { Lingering } from '../state';

const of = z.strictObject;
const flag = z.boolean();
const Pool = of({ dice: Total, ...RollRecord.shape });

/** All that is settled before the dice. */
const PreparedSide = of({
  declared: NormalityDeclaration,
  ...CastBase.shape,
  belief: Label,
  /** Whether the belief joins the caster's sheet. */
  newBelief: flag,
  words: listOf(Ref),
  supernal: listOf(Name),
  foci: listOf(Ref),
  /** As itemised, without the days of duration. */
  things: listOf(Thing),
  /** The targets that count as a thing each. */
  living: listOf(Ref),
  /** The things that its duration added. */
  days: Total,
  /** All the things once altered, before any doubling. */
  counted: Total,
  dispel: SpellRef.nullable(),
  dispelDice: Count,
  ongoingDice: Total,
  extra: Count,
  lingeringBefore: Lingering,
  sanRoll: flag,
  consequence: Text,
  secretConsequence: flag,
});
export type PreparedSide = z.infer<typeof PreparedSide>;

/** One caster's spell. An ordinary cast has one side; an opposed cast has several, in the order they resolve. */
export const CastSide = of({
  ...PreparedSide.shape,
  casting: Pool,
  normality: Pool,
  /** What the rules made of the dice; `success` and `shaken` are what stood. */
  rolled: of({ success: flag, shaken: flag }),
  success: flag,
  shaken: flag,
  voided: flag,
  /** What lingers from the roll, plus the extra volunteered. */
  taken: Total,
  /** What lingers on the caster afterwards, or `null` if the cast left that alone. */
  lingering: Total.nullable(),
  dealt: z.array(Hurt).optional(),
});
export type CastSide = z.infer<typeof CastSide> & {
  /** Never stored. Its countermagic found no spell when the cast was replayed after a correction. */
  metNothing?: boolean;
};

/** All of a side that its wording reads, before the dice and after them. */
type Unworded = 'declared' | 'newBelief' | 'lingeringBefore' | 'secretConsequence';
export type PreparedFigures = Omit<PreparedSide, Unworded>;
export type SideFigures = Omit<CastSide, Unworded>;

export interface NormalityFact {
  type: 'cast.normality';
  sides: CastSide[];
}

export const isNormalityCast = (fact: AnyFact | undefined): fact is NormalityFact =>
  fact?.type === 'cast.normality';

/** Its things as they are itemised, without the days of duration. */
export const itemised = ({ living, things }: PreparedFigures): Thing[] => [
  ...living.map(({ name }) => ({ label: `Living target (${name})`, count: 1 })),
  ...things,
];

export const works = ({ success, voided }: SideFigures): boolean => success && !voided;

export const outcomeOfSide = (side: SideFigures): Outcome => (works(side) ? 'success' : 'failure');

/** A spell with no name or Effect of its own goes by its belief or its Magic Words. */
export const namedAfter = ({ declared, dispel, words }: PreparedSide): Ref[] | null =>
  dispel || declared.effect || declared.delay?.name ? null : words;

/** Ruling: its things before doubling, and before the standing Alterations, which bear on countermagic by themselves. */
function toDispel({ things, living, days, alterations }: CastSide): number {
  const granted = amounts(
    alterations.filter(({ how }) => how === 'granted'),
    'things',
  );
  return Math.max(0, sum([...things.map(({ count }) => count), living.length, days, ...granted]));
}

export const newSpellOfSide = (side: CastSide): NewSpell | null =>
  side.dispel ? null : newSpellOf(side, side.seconds, works(side));

export const castOfSide = (side: CastSide): Cast =>
  castOf(side, {
    consequence: side.consequence,
    outcome: outcomeOfSide(side),
    secretConsequence: side.secretConsequence && side.consequence !== '',
    namedFromSheet: namedAfter(side),
    dispelId: side.dispel?.id ?? null,
    unpaid: 0,
    toDispel: toDispel(side),
    spell: newSpellOfSide(side),
  });
