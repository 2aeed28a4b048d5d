import { z } from 'zod';
import { Amount } from './basics';
import { Target } from './spell';

export const HarmKind = z.enum(['physical', 'mental']);
export type HarmKind = z.infer<typeof HarmKind>;

/** `level` is 1 for Lesser, 2 for Moderate, 3 for Severe, and 4 for a Critical Injury. */
export const HarmMark = z.strictObject({ level: z.int().min(1).max(4), kind: HarmKind });
export type HarmMark = z.infer<typeof HarmMark>;

/** Harm that the Director enters for someone. Below 0 it is healing. */
export const HarmEntered = z.strictObject({ target: Target, amount: Amount, kind: HarmKind });
export type HarmEntered = z.infer<typeof HarmEntered>;
