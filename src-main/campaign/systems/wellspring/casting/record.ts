/** What a Wellspring cast records. */
import { z } from 'zod';
import { Count, Feet, Name, Ref, Seconds, Text, Total } from '#shared/model/basics';
import { WellspringDeclaration } from '#shared/model/declaration';
import { HarmKind } from '#shared/model/harm';
import { Outcome } from '#shared/model/spell';
import type { AnyFact } from '../../../ledger/entry';
import { CastBase, RollRecord } from '../../../table/cast';
import { Marks } from '../../../table/characters/harm';

const of = z.strictObject;

const Draw = of({
  source: Ref,
  feet: Feet.nullable(),
  typed: z.boolean(),
  /** What the Source held before the draw. */
  held: Count,
  thaums: Count,
  refillsAt: Seconds.nullable(),
});

/** All that is settled before the dice. */
const PricedSpell = of({
  ...CastBase.shape,
  words: Name,
  risks: Text,
  size: Ref,
  /** `null` when no distance was given, which prices as none. */
  feet: Feet.nullable(),
  lasts: z.boolean(),
  price: of({ size: Count, distance: Count.nullable(), time: Count.nullable(), computed: Total.nullable() }),
  cost: Total,
  draws: z.array(Draw),
  payment: of({ before: Count, paid: Count, overdraw: Total }),
  /** The backlash that a Severe Complication would bring. */
  atStake: Total,
  position: Ref,
  desperate: z.boolean(),
  pool: of({ cast: Count, reason: Count, knowledge: Count, harm: Total, modifier: z.int(), dice: Count }),
  needed: Count,
});
export type PricedSpell = z.infer<typeof PricedSpell>;

export const WellspringCast = of({
  declared: WellspringDeclaration,
  ...PricedSpell.shape,
  roll: RollRecord,
  /** What the rules made of the dice; `outcome` and `severe` are what stood. */
  rolled: of({ outcome: Outcome, severe: z.boolean() }),
  outcome: Outcome,
  severe: z.boolean(),
  /** The caster's Harm, the part of it that is backlash, and whether it left a note. */
  slippage: of({ harm: Total, backlash: Total, noted: z.boolean() }),
  marks: Marks,
  targetHarm: of({ amount: Count, kind: HarmKind, marks: Marks }).nullable(),
  complication: Text,
});
export type WellspringCast = z.infer<typeof WellspringCast>;

export const isWellspringCast = (
  fact: AnyFact | undefined,
): fact is WellspringCast & { type: 'cast.wellspring' } => fact?.type === 'cast.wellspring';
