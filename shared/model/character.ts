import { z } from 'zod';
import { Count, Label, listOf, Name, Note } from './basics';

export const WellspringSheet = z.strictObject({
  trade: Label,
  maximum: Count,
  cast: z.int().min(0).max(5),
  reason: z.int().min(0).max(99),
  knowledge: z.boolean(),
  words: listOf(Name),
});
export type WellspringSheet = z.infer<typeof WellspringSheet>;

export const NormalitySheet = z.strictObject({ san: Count, beliefs: listOf(Name) });
export type NormalitySheet = z.infer<typeof NormalitySheet>;

/** What the Director types about a character. A system that they do not use is `null`. */
export const Sheet = z.strictObject({
  name: Name,
  npc: z.boolean(),
  secretFigures: z.boolean(),
  notes: Note,
  wellspring: WellspringSheet.nullable(),
  normality: NormalitySheet.nullable(),
});
export type Sheet = z.infer<typeof Sheet>;

export const Figure = z.enum(['thaums', 'maximum', 'cast', 'reason', 'slippage', 'san', 'lingering']);
export type Figure = z.infer<typeof Figure>;

export const HarmKind = z.enum(['physical', 'mental']);
export type HarmKind = z.infer<typeof HarmKind>;

/** 1 Lesser, 2 Moderate, 3 Severe, 4 a Critical Injury. */
export const HarmLevel = z.int().min(1).max(4);

export const HarmMark = z.strictObject({ level: HarmLevel, kind: HarmKind });
export type HarmMark = z.infer<typeof HarmMark>;
