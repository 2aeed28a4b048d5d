/**
 * A spell as it was declared, which casts and written pages keep. This is the stored form, and changes only with
 * the campaign format. The cast panel's drafts are free to differ from it.
 */
import { z } from 'zod';
import { Amount, Count, Feet, Id, Label, listOf, Name, ofAnySystem, Ref, Seconds, Text } from './basics';
import { NormalityChoices } from './normality';
import { Alteration, ConditionRule, Holder, OnTargets, SpellHarm, Target } from './spell';
import { Category, Distances, Draws, Hindrance } from './wellspring';

const of = z.strictObject;

/** A listed Word by its id, or any other as it was typed. */
export const SpokenWord = of({ id: Id.nullable(), name: Name });
export type SpokenWord = z.infer<typeof SpokenWord>;

const DeclaredCondition = of({
  /** `null` until the spell is laid, unless the condition is another spell's. */
  id: Id.nullable(),
  shared: z.boolean(),
  name: Name,
  rule: ConditionRule,
  secret: z.boolean(),
});

export const CommonDeclaration = of({
  casterId: Id,
  targets: listOf(Target),
  effect: Text,
  seconds: Seconds.nullable(),
  alterations: listOf(of({ ...Alteration.shape, presetId: Id.nullable() })),
  waivedIds: listOf(Id),
  harm: SpellHarm.optional(),
  onTargets: OnTargets,
  delay: of({ name: Label, holder: Holder, conditions: listOf(DeclaredCondition) }).nullable(),
  secret: z.boolean(),
});
export type CommonDeclaration = z.infer<typeof CommonDeclaration>;

export const WellspringDeclaration = of({
  system: z.literal('wellspring'),
  ...CommonDeclaration.shape,
  words: listOf(SpokenWord),
  omitted: z.array(Category).max(3),
  risks: Text,
  size: Ref,
  feet: Feet.nullable(),
  hindrances: z.array(Hindrance).max(3),
  price: Count.nullable(),
  draws: Draws,
  distances: Distances,
  /** `null` is whichever Position is the usual one. */
  position: Ref.nullable(),
  needed: Count,
  modifier: Amount,
});
export type WellspringDeclaration = z.infer<typeof WellspringDeclaration>;

export const NormalityDeclaration = of({
  system: z.literal('normality'),
  ...CommonDeclaration.shape,
  ...NormalityChoices.shape,
});
export type NormalityDeclaration = z.infer<typeof NormalityDeclaration>;

export const Declaration = ofAnySystem({
  wellspring: WellspringDeclaration,
  normality: NormalityDeclaration,
});
export type Declaration = z.infer<typeof Declaration>;
