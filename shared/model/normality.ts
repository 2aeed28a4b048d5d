/** Normality magic's part of a sheet, of the rules and of the cast panel. */
import { z } from 'zod';
import { Amount, Count, Id, Label, listOf, Name, Seconds, Text } from './basics';
import { HarmEntered } from './harm';
import { Afresh, CommonDraft, DiceInput, NewDice, Seal } from './spell';

const of = z.strictObject;

export const NormalitySheet = of({ san: Count, beliefs: listOf(Name) });
export type NormalitySheet = z.infer<typeof NormalitySheet>;

export const NormalityFigure = z.enum(['san', 'lingering']);
export type NormalityFigure = z.infer<typeof NormalityFigure>;

export const NormalityRules = of({
  normalityPresets: listOf(of({ id: Id, reason: Name, amount: Amount, unit: z.enum(['things', 'dice']) })),
  normality: of({
    shakenWhen: z.enum(['moreThanSuccesses', 'moreThanDice']),
    lingering: z.enum(['excess', 'allSuccesses']),
    ongoingOpposes: z.boolean(),
    partDays: z.enum(['count', 'free']).default('count'),
    study: Seconds.min(1),
    dispelDice: Count,
  }),
});
export type NormalityRules = z.infer<typeof NormalityRules>;

export const Thing = of({ label: Name, count: z.int().min(0).max(1_000_000) });
export type Thing = z.infer<typeof Thing>;

/** What a draft and a stored declaration have alike. */
export const NormalityChoices = of({
  belief: Label,
  wordIds: listOf(Id),
  /** `null` takes as many of the Words' supernal foci as the rules allow. */
  supernal: listOf(Name).nullable(),
  focusIds: listOf(Id),
  /** `null`, in countermagic, takes the things of the spell to be dispelled. */
  things: listOf(Thing).nullable(),
  /** The targets that the Director does not count as living things. */
  uncountedIds: listOf(Id),
  dispelId: Id.nullable(),
  /** Ongoing Normality volunteered for the initiative. It counts only among opposed spells. */
  extra: Count,
  consequence: Text,
  secretConsequence: z.boolean(),
});

export const NormalityDraft = of({
  system: z.literal('normality'),
  ...CommonDraft.shape,
  ...NormalityChoices.shape,
});
export type NormalityDraft = z.infer<typeof NormalityDraft>;

/** The Director's word on one side of a cast once the dice are down. `null` leaves a point to the rules. */
export const NormalityRuling = of({
  success: z.boolean().nullable(),
  shaken: z.boolean().nullable(),
  voided: z.boolean(),
  dealt: listOf(HarmEntered).default([]),
});
export type NormalityRuling = z.infer<typeof NormalityRuling>;

/** The order of the sides breaks a tie. `spellId` says which side of the cast each one is, and is `null` for a new one. */
export const NormalityCorrectionDraft = of({
  system: z.literal('normality'),
  afresh: Afresh,
  sides: z
    .array(of({ draft: NormalityDraft, dice: NewDice, ruling: NormalityRuling, spellId: Id.nullable() }))
    .min(1)
    .max(12),
});
export type NormalityCorrectionDraft = z.infer<typeof NormalityCorrectionDraft>;

export const MagicWordSheet = of({
  name: Name,
  supernal: z.array(Name).length(2),
  definition: Label.default(''),
});

export const NormalityStart = of({
  foci: listOf(Name),
  magicWords: listOf(MagicWordSheet),
  lingering: Count,
});

export const Side = of({ draft: NormalityDraft, casting: DiceInput, normality: DiceInput, seal: Seal });
export type Side = z.infer<typeof Side>;
