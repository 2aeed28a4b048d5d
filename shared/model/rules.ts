import { z } from 'zod';
import { Amount, Count, Feet, Label, listOf, Name, Seconds } from './basics';

const WordRow = z.strictObject({ word: Name, dwarvish: Label, encanic: Label });
export type WordRow = z.infer<typeof WordRow>;

const rows = <T extends z.ZodRawShape>(shape: T): z.ZodArray<z.ZodObject<T, z.core.$strict>> =>
  listOf(z.strictObject(shape)).min(1);

/** Every rule that the Director can edit. Each key is one table on the Rules screen. */
export const Rules = z.strictObject({
  sizes: rows({ name: Name, thaums: Count }),
  distances: rows({ feet: Feet, thaums: Count }),
  times: rows({ seconds: Seconds, thaums: Count }),
  acts: listOf(WordRow).min(1),
  materials: listOf(WordRow).min(1),
  forms: listOf(WordRow).min(1),
  trades: rows({
    name: Name,
    profession: Label,
    given: Label,
    acts: Count,
    materials: Count,
    forms: Count,
    wellspring: Count,
    knowledge: z.boolean(),
  }),
  sourceKinds: rows({ name: Name, thaums: Count, tended: z.boolean() }),
  presets: listOf(
    z.strictObject({ reason: Name, amount: Amount, suggest: z.enum(['never', 'unknownWord', 'familiar']) }),
  ),
  positions: rows({ name: Name, severe: z.boolean(), usual: z.boolean() }),
  harm: rows({ level: Name, slots: z.int().min(0).max(20), dice: z.int().min(0).max(99) }).length(3),
  wellspring: z.strictObject({
    backlash: z.enum(['drawn', 'wholeSource']),
    slippageGrowth: z.enum(['once', 'perNote']),
    cast: z.int().min(0).max(5),
    reason: z.int().min(0).max(99),
    falloff: Feet.min(0.01),
    tendedAfter: Seconds.min(1),
    sleep: Seconds.min(1),
    familiarAfter: Count.min(1),
    wordXp: Count,
  }),
  normalityPresets: listOf(
    z.strictObject({ reason: Name, amount: Amount, unit: z.enum(['things', 'dice']) }),
  ),
  normality: z.strictObject({
    shakenWhen: z.enum(['moreThanSuccesses', 'moreThanDice']),
    lingering: z.enum(['excess', 'allSuccesses']),
    ongoingOpposes: z.boolean(),
    study: Seconds.min(1),
    dispelDice: Count,
  }),
});
export type Rules = z.infer<typeof Rules>;

export const TableName = Rules.keyof();
export type TableName = keyof Rules;

export const Category = z.enum(['act', 'material', 'form']);
export type Category = z.infer<typeof Category>;

export type Provenance = 'Book' | 'Ruling' | 'House' | 'Edited';
