import { z } from 'zod';
import { LIMITS } from '../limits';
import { DAY } from '../time';
import { Amount, Count, Feet, HarmKind, Id, Label, listOf, Name, Point, Ref, Seconds, Text } from './basics';

export const Alteration = z.strictObject({
  reason: Name,
  amount: Amount,
  unit: z.enum(['thaums', 'things', 'dice']),
});
export type Alteration = z.infer<typeof Alteration>;

/** An Alteration on the cast panel. One that came from a preset follows it. */
export const ChosenAlteration = z.strictObject({ ...Alteration.shape, presetId: Id.nullable() });
export type ChosenAlteration = z.infer<typeof ChosenAlteration>;

/** Whom a standing Alteration applies to. */
export const Scope = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.enum(['character', 'scene']), id: Id, name: Name }),
  // A Magic Word is each magician's own, so it has no one id and goes by its name.
  z.strictObject({ kind: z.literal('word'), id: Id.nullable(), name: Name }),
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
    /** The marker that the zone lies round, and moves with. `point` is where that stood. */
    of: Ref.optional(),
    feet: Feet,
    who: z.union([z.enum(['others', 'anyone', 'party']), Ref]),
  }),
]);
export type ConditionRule = z.infer<typeof ConditionRule>;

/** What was picked on a scene's map for a zone to lie round: a marker, or else just a point. */
export const Spot = z.strictObject({ sceneId: Id, point: Point, markerId: Id.nullable() });
export type Spot = z.infer<typeof Spot>;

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

/** What a spell puts on its targets while it is active: a label, and perhaps an Alteration to their casts. */
export const OnTargets = z
  .strictObject({ label: Name, amount: Amount, unit: Alteration.shape.unit })
  .nullable()
  .default(null);
export type OnTargets = z.infer<typeof OnTargets>;

/** The Harm that a spell does to each of its targets. Below 0 it is healing. */
export const SpellHarm = z.strictObject({ amount: Amount, kind: HarmKind });
export type SpellHarm = z.infer<typeof SpellHarm>;

/** `null` is not said. */
const SaidHarm = SpellHarm.nullable().default(null);

/** A spell that was laid before play, and so has no roll and no cost. `things` are what countermagic would meet. */
export const TrapDraft = z.strictObject({
  makerId: Id.nullable(),
  effect: Text,
  seconds: Seconds.nullable(),
  things: Count,
  harm: SaidHarm,
  onTargets: OnTargets,
  delay: Delay,
  secret: z.boolean(),
});
export type TrapDraft = z.infer<typeof TrapDraft>;

/** What the cast panel holds of a spell in any system. */
export const CommonDraft = z.strictObject({
  casterId: Id,
  targets: listOf(Target),
  effect: Text,
  /** `null` is a permanent effect. */
  seconds: Seconds.nullable(),
  alterations: listOf(ChosenAlteration),
  waivedIds: listOf(Id),
  harm: SaidHarm,
  onTargets: OnTargets,
  delay: Delay.nullable(),
  secret: z.boolean(),
});
export type CommonDraft = z.infer<typeof CommonDraft>;

export const Faces = z.array(z.int().min(1).max(6)).max(LIMITS.dice);

export const DiceInput = z.discriminatedUnion('by', [
  z.strictObject({ by: z.literal('app') }),
  z.strictObject({ by: z.literal('faces'), faces: Faces }),
  z.strictObject({ by: z.literal('count'), successes: z.int().min(0) }),
]);
export type DiceInput = z.infer<typeof DiceInput>;

/** Dice typed for a correction, by pool. A pool that is left out keeps its roll, unless its size has changed. */
export const NewDice = z.partialRecord(z.enum(['casting', 'normality']), DiceInput);
export type NewDice = z.infer<typeof NewDice>;

/** Whether a correction works out again the figures that were not touched. They keep their recorded values otherwise. */
export const Afresh = z.boolean().default(false);

/** The `seal` of the quote that was on screen. */
export const Seal = Label.nullable().default(null);

export const Outcome = z.enum(['success', 'partial', 'failure']);
export type Outcome = z.infer<typeof Outcome>;
