/** Harm as an entry records it. */
import { z } from 'zod';
import { Count, Id, listOf, type Ref } from '#shared/model/basics';
import { HarmEntered, HarmMark, Mishap } from '#shared/model/harm';

/** Harm from one entry. On a character's track it is one mark, and its amount is the level. */
const Wound = z.strictObject({ cause: Id, amount: Count });
export type Wound = z.infer<typeof Wound>;

export const Hurt = z.strictObject({
  ...HarmEntered.shape,
  /** The marks that it put on a character's track, or took off it. */
  marks: z.array(HarmMark),
  healed: z.array(Wound).optional(),
  /** The level of the mildest mark that healing left, if some of that healing was to spare. */
  tooSevere: HarmMark.shape.level.optional(),
});
export type Hurt = z.infer<typeof Hurt>;

/** What the Director adds to a cast on its result. */
export const Answers = z.strictObject({
  /** Each side's Harm goes by its caster. */
  sides: listOf(z.strictObject({ casterId: Id, dealt: listOf(Hurt) })),
  mishap: Mishap.nullable(),
  /** The marks of Harm that the mishap leaves on the caster. */
  marks: z.array(HarmMark),
});
export type Answers = z.infer<typeof Answers>;

export const answeredHarm = ({ id }: Ref, { sides }: Answers): Hurt[] | undefined =>
  sides.find(({ casterId }) => casterId === id)?.dealt;
