import { z } from 'zod';
import { DAY } from '../format';
import { LIMITS } from '../limits';
import { Amount, Count, Feet, Id, Label, listOf, Name, Point, Ref, Seconds, Text } from './basics';
import { HarmKind, HarmMark } from './character';

export const Alteration = z.strictObject({
  reason: Name,
  amount: Amount,
  unit: z.enum(['thaums', 'things', 'dice']),
});
export type Alteration = z.infer<typeof Alteration>;

/** Whom a standing Alteration applies to. */
export const Scope = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['character', 'scene']), id: Id, name: Name }),
  z.strictObject({ kind: z.literal('word'), name: Name }),
]);
export type Scope = z.infer<typeof Scope>;

/** Someone or something on record, or just a name. */
export const Target = z.strictObject({ id: Id.nullable(), name: Label });
export type Target = z.infer<typeof Target>;

const TimeOfDay = Seconds.max(DAY - 1);

export const ConditionRule = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('manual') }),
  z.strictObject({ kind: z.literal('daily'), from: TimeOfDay, to: TimeOfDay }),
  z.strictObject({ kind: z.literal('notBefore'), at: Seconds }),
  z.strictObject({
    kind: z.literal('near'),
    scene: Ref,
    point: Point,
    feet: Feet,
    who: z.union([z.enum(['others', 'anyone']), Ref]),
  }),
]);
export type ConditionRule = z.infer<typeof ConditionRule>;

export const ConditionDraft = z.strictObject({
  /** Set when the condition is one that a waiting spell already has. */
  sharedId: Id.nullable(),
  text: Name,
  rule: ConditionRule,
  secret: z.boolean(),
});
export type ConditionDraft = z.infer<typeof ConditionDraft>;

export const Holder = z.strictObject({ kind: z.enum(['reserve', 'place', 'passed']), ...Target.shape });
export type Holder = z.infer<typeof Holder>;

export const Delay = z.strictObject({ name: Label, holder: Holder, conditions: listOf(ConditionDraft) });
export type Delay = z.infer<typeof Delay>;

const common = {
  casterId: Id,
  target: Target,
  effect: Text,
  /** `null` is a permanent effect. */
  seconds: Seconds.nullable(),
  alterations: listOf(Alteration),
  waivedIds: listOf(Id),
  delay: Delay.nullable(),
  secret: z.boolean(),
};

export const Hindrance = z.enum(['distracted', 'silenced', 'handsFull']);
export type Hindrance = z.infer<typeof Hindrance>;

export const WellspringDraft = z.strictObject({
  system: z.literal('wellspring'),
  ...common,
  words: Label,
  risks: Text,
  size: Label,
  /** `null` takes the distance from the map. */
  feet: Feet.nullable(),
  hindrances: z.array(Hindrance).max(3),
  price: Count.nullable(),
  draws: z.union([z.enum(['spare', 'safe']), listOf(z.strictObject({ sourceId: Id, thaums: Count }))]),
  position: Label,
  needed: z.int().min(1).max(99),
  modifier: z.int().min(-99).max(99),
});
export type WellspringDraft = z.infer<typeof WellspringDraft>;

export const Thing = z.strictObject({ label: Name, count: z.int().min(0).max(1_000_000) });
export type Thing = z.infer<typeof Thing>;

export const NormalityDraft = z.strictObject({
  system: z.literal('normality'),
  ...common,
  belief: Label,
  wordIds: listOf(Id),
  supernal: listOf(Name),
  focusIds: listOf(Id),
  /** `null`, in countermagic, takes the things of the spell to be dispelled. */
  things: listOf(Thing).nullable(),
  dispelId: Id.nullable(),
  consequence: Text,
});
export type NormalityDraft = z.infer<typeof NormalityDraft>;

export const Draft = z.discriminatedUnion('system', [WellspringDraft, NormalityDraft]);
export type Draft = z.infer<typeof Draft>;

export const Faces = z.array(z.int().min(1).max(6)).max(LIMITS.dice);

export const DiceInput = z.discriminatedUnion('by', [
  z.strictObject({ by: z.literal('app') }),
  z.strictObject({ by: z.literal('faces'), faces: Faces }),
  z.strictObject({ by: z.literal('count'), successes: z.int().min(0) }),
]);
export type DiceInput = z.infer<typeof DiceInput>;

export const Outcome = z.enum(['success', 'partial', 'failure']);
export type Outcome = z.infer<typeof Outcome>;

/** The Director's word on a Wellspring cast once the dice are down. `null` leaves a point to the rules. */
export const WellspringRuling = z.strictObject({
  outcome: Outcome.nullable(),
  severe: z.boolean().nullable(),
  placement: listOf(HarmMark).nullable(),
  targetHarm: z.strictObject({ amount: Count, kind: HarmKind }),
  complication: Text,
});
export type WellspringRuling = z.infer<typeof WellspringRuling>;

/** The same for one side of a Normality cast. */
export const NormalityRuling = z.strictObject({
  casterId: Id,
  success: z.boolean(),
  shaken: z.boolean(),
  voided: z.boolean(),
  consequence: Text,
});
export type NormalityRuling = z.infer<typeof NormalityRuling>;

export const Side = z.strictObject({
  draft: NormalityDraft,
  /** Ongoing Normality volunteered for the initiative. */
  extra: Count,
  casting: DiceInput,
  normality: DiceInput,
});
export type Side = z.infer<typeof Side>;
