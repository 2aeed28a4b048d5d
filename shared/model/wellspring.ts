/** Wellspring magic's part of a sheet, of the rules and of the cast panel. */
import { z } from 'zod';
import { HOUR } from '../time';
import { Amount, Count, Feet, Id, Label, listOf, Name, Ref, Seconds, Text, Total } from './basics';
import { HarmEntered, HarmMark } from './harm';
import { Afresh, CommonDraft, NewDice, Outcome } from './spell';

const of = z.strictObject;

export const WellspringSheet = of({
  trade: Ref.nullable(),
  maximum: Count,
  cast: z.int().min(0).max(5),
  reason: z.int().min(0).max(99),
  knowledge: z.boolean(),
  words: listOf(Ref),
});
export type WellspringSheet = z.infer<typeof WellspringSheet>;

/** `null` is a full Wellspring. */
export const WellspringStart = of({ thaums: Count.nullable() });

export const WellspringFigure = z.enum(['thaums', 'maximum', 'cast', 'reason', 'slippage']);
export type WellspringFigure = z.infer<typeof WellspringFigure>;

export const SourceSheet = of({
  name: Name,
  kind: Ref.nullable(),
  full: Count,
  /** The feet over which one Thaum is lost, or `null` for no falloff. */
  falloff: Feet.min(0.01).nullable(),
  tended: z.boolean(),
  fades: z.boolean().default(false),
  carrierId: Id.nullable(),
});
export type SourceSheet = z.infer<typeof SourceSheet>;

export const Category = z.enum(['act', 'material', 'form']);
export type Category = z.infer<typeof Category>;

/** A new caster's Words, and the kinds whose one free reroll is used. */
export const StartingWords = of({
  given: listOf(Ref),
  rolled: listOf(Ref),
  rerolled: z.array(Category).max(3),
});
export type StartingWords = z.infer<typeof StartingWords>;

const rows = <T extends z.ZodRawShape>(shape: T): z.ZodArray<z.ZodObject<T, z.core.$strict>> =>
  listOf(of(shape)).min(1);

const WordList = rows({ id: Id, word: Name, dwarvish: Label, encanic: Label, meaning: Label.default('') });
export type WordRow = z.infer<typeof WordList>[number];

export const WellspringRules = of({
  /** `across` is for drawing only, and 0 draws nothing. */
  sizes: rows({ id: Id, name: Name, thaums: Count, across: Feet.default(0) }),
  distances: rows({ feet: Feet, thaums: Count }),
  times: rows({ seconds: Seconds, thaums: Count }),
  acts: WordList,
  materials: WordList,
  forms: WordList,
  trades: rows({
    id: Id,
    name: Name,
    profession: Label,
    given: listOf(Ref),
    acts: Count,
    materials: Count,
    forms: Count,
    wellspring: Count,
    knowledge: z.boolean(),
  }),
  sourceKinds: rows({
    id: Id,
    name: Name,
    thaums: Count,
    tended: z.boolean(),
    fades: z.boolean().default(false),
  }),
  presets: listOf(
    of({
      id: Id,
      reason: Name,
      amount: Amount,
      suggest: z.enum(['never', 'unknownWord', 'familiar']),
      unit: z.enum(['thaums', 'dice']).default('thaums'),
    }),
  ),
  positions: rows({ id: Id, name: Name, severe: z.boolean(), usual: z.boolean() }),
  harm: rows({ level: Name, slots: z.int().min(0).max(20), dice: z.int().min(0).max(99) }).length(3),
  wellspring: of({
    backlash: z.enum(['drawn', 'wholeSource']),
    slippageGrowth: z.enum(['once', 'perNote']),
    draining: z.enum(['drains', 'steady']).default('drains'),
    cast: z.int().min(0).max(5),
    reason: z.int().min(0).max(99),
    falloff: Feet.min(0.01),
    tendedAfter: Seconds.min(1),
    fadeEvery: Seconds.min(1).default(HOUR),
    sleep: Seconds.min(1),
    familiarAfter: Count.min(1),
    wordXp: Count,
  }),
});
export type WellspringRules = z.infer<typeof WellspringRules>;

export const Hindrance = z.enum(['distracted', 'silenced', 'handsFull']);
export type Hindrance = z.infer<typeof Hindrance>;

/** The Sources that are named, or which proposal to follow. One with no amount gives all that it can. */
export const Draws = z.union([
  z.enum(['spare', 'safe']),
  listOf(of({ sourceId: Id, thaums: Count.nullable() })),
]);

/** Distances to Sources, typed on the panel. The scene keeps them once the spell is cast. */
export const Distances = listOf(of({ sourceId: Id, feet: Feet })).default([]);

export const WellspringDraft = of({
  system: z.literal('wellspring'),
  ...CommonDraft.shape,
  words: Label,
  /** The kinds of Word that are left out on purpose. */
  omitted: z.array(Category).max(3),
  risks: Text,
  /** `null` is the usual one, here and for the Position. */
  sizeId: Id.nullable(),
  /** `null` takes the distance from the map. */
  feet: Feet.nullable(),
  hindrances: z.array(Hindrance).max(3),
  price: Count.nullable(),
  draws: Draws,
  distances: Distances,
  positionId: Id.nullable(),
  needed: z.int().min(1).max(99),
  modifier: z.int().min(-99).max(99),
});
export type WellspringDraft = z.infer<typeof WellspringDraft>;

/** The Director's word on a cast once the dice are down. `null` leaves a point to the rules. */
export const WellspringRuling = of({
  outcome: Outcome.nullable(),
  severe: z.boolean().nullable(),
  /** Where the Director placed the caster's Harm by hand. It is dropped if the amount is no longer `harm`. */
  placement: of({ harm: Total, marks: listOf(HarmMark) }).nullable(),
  /** With no target declared, Harm is dealt to a nameless one. */
  dealt: listOf(HarmEntered),
  complication: Text,
});
export type WellspringRuling = z.infer<typeof WellspringRuling>;

export const WellspringCorrectionDraft = of({
  system: z.literal('wellspring'),
  afresh: Afresh,
  sides: z.tuple([of({ draft: WellspringDraft, dice: NewDice, ruling: WellspringRuling })]),
});
export type WellspringCorrectionDraft = z.infer<typeof WellspringCorrectionDraft>;
