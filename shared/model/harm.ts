import { z } from 'zod';
import { HarmKind, Text } from './basics';
import { SpellHarm, Target } from './spell';

/** `level` is 1 for Lesser, 2 for Moderate, 3 for Severe, and 4 for a Critical Injury. */
export const HarmMark = z.strictObject({ level: z.int().min(1).max(4), kind: HarmKind });
export type HarmMark = z.infer<typeof HarmMark>;

/** Harm that the Director enters for someone. Below 0 it is healing. */
export const HarmEntered = z.strictObject({ target: Target, ...SpellHarm.shape });
export type HarmEntered = z.infer<typeof HarmEntered>;

/** The same, with the Director's word on whether it fells them. `null` leaves that to the rules. */
export const HarmChosen = z.strictObject({
  ...HarmEntered.shape,
  falls: z.boolean().nullable().default(null),
});
export type HarmChosen = z.infer<typeof HarmChosen>;

/** What goes wrong with a spell that is no full success. */
export const Mishap = z.strictObject({ complication: Text, severe: z.boolean() });
export type Mishap = z.infer<typeof Mishap>;
