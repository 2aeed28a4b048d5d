/** The schemas that have a part for each magic system. */
import { z } from 'zod';
import { listOf, Name, Note, ofAnySystem, type System } from './basics';
import { HarmMark } from './harm';
import { Stance } from './map';
import {
  NormalityDraft,
  NormalityFigure,
  NormalityCorrectionDraft,
  NormalityRules,
  NormalitySheet,
  NormalityStart,
} from './normality';
import type { Alteration } from './spell';
import {
  WellspringDraft,
  WellspringFigure,
  WellspringCorrectionDraft,
  WellspringRules,
  WellspringSheet,
  WellspringStart,
} from './wellspring';

/** What the Director types about a character. A system that they do not use is `null`. */
export const Sheet = z.strictObject({
  name: Name,
  npc: z.boolean(),
  secretFigures: z.boolean(),
  /** Only for a non-player character: the party are all friends. */
  stance: Stance.default('foe'),
  notes: Note,
  ...({ wellspring: WellspringSheet.nullable(), normality: NormalitySheet.nullable() } satisfies Record<
    System,
    z.ZodType
  >),
});
export type Sheet = z.infer<typeof Sheet>;

/** What a character who exists on paper has already. */
export const Start = z.strictObject({
  harm: listOf(HarmMark),
  ...({ wellspring: WellspringStart, normality: NormalityStart } satisfies Record<System, z.ZodType>),
});
export type Start = z.infer<typeof Start>;

/** A figure that the Director can adjust with a reason. */
export const AdjustableFigure = z.enum([...WellspringFigure.options, ...NormalityFigure.options]);
export type AdjustableFigure = z.infer<typeof AdjustableFigure>;

export const SpellDraft = ofAnySystem({ wellspring: WellspringDraft, normality: NormalityDraft });
export type SpellDraft = z.infer<typeof SpellDraft>;
export type DraftOf<S extends System> = Extract<SpellDraft, { system: S }>;

/** A cast as it should have been. */
export const CorrectionDraft = ofAnySystem({
  wellspring: WellspringCorrectionDraft,
  normality: NormalityCorrectionDraft,
});
export type CorrectionDraft = z.infer<typeof CorrectionDraft>;

/** Every rule that the Director can edit. Each key is one table on the Rules screen. */
export const Rules = z.strictObject({ ...WellspringRules.shape, ...NormalityRules.shape });
export type Rules = z.infer<typeof Rules>;

export const TableName = Rules.keyof();
export type TableName = keyof Rules;

/** The units in which each system's spells are altered. */
export const ALTERATION_UNITS: Record<System, Alteration['unit'][]> = {
  wellspring: ['thaums', 'dice'],
  normality: ['things', 'dice'],
};
