/** What a Wellspring cast records. */
import { z } from 'zod';
import { Count, Feet, Name, Ref, Seconds, Text, Total } from '#shared/model/basics';
import { WellspringDeclaration } from '#shared/model/declaration';
import { Outcome } from '#shared/model/spell';
import { sum } from '../../../../rules/numbers';
import type { AnyFact } from '../../../ledger/entry';
import { CastBase, castOf, newSpellOf, RollRecord, type Cast, type NewSpell } from '../../../table/cast';
import { Marks } from '../../../table/characters/harm';
import { Hurt } from '../../../table/dealt';

const of = z.strictObject;

const Draw = of({
  source: Ref,
  feet: Feet.nullable(),
  typed: z.boolean(),
  /** What the Source held before the draw. */
  held: Count,
  thaums: Count,
  refillsAt: Seconds.nullable(),
  /** Ruling, switch `draining`: the Source lost nothing by it. */
  steady: z.literal(true).optional(),
});

/** All that is settled before the dice. */
const PricedSpell = of({
  ...CastBase.shape,
  words: Name,
  risks: Text,
  size: Ref,
  /** `null` when no distance was given, to a target that was not on the map. */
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
  pool: of({
    cast: Count,
    reason: Count,
    knowledge: Count,
    harm: Total,
    modifier: z.int(),
    alterations: z.int(),
    dice: Count,
  }),
  needed: Count,
  /** Whoever else stood inside its Size, if anyone did. */
  inside: z.array(Ref).optional(),
});
type Stored = z.infer<typeof PricedSpell>;
export type PricedSpell = Omit<Stored, 'draws' | 'payment'> & {
  draws: (Stored['draws'][number] & Short)[];
  payment: Stored['payment'] & Short;
};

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
  /** Where the rules would have put it, if the Director placed it otherwise. */
  proposed: Marks.optional(),
  dealt: z.array(Hurt),
  complication: Text,
});

/** Never stored. What was not there to take when the cast was replayed after a correction. */
interface Short {
  short?: number;
}

export type WellspringCast = Omit<z.infer<typeof WellspringCast>, keyof PricedSpell> & PricedSpell;

/** All of a cast that its wording reads. */
export type CastFigures = Omit<WellspringCast, 'declared'>;

/** The draws that took Thaums out of their Sources. */
export const drainsOf = ({ draws }: PricedSpell): PricedSpell['draws'] =>
  draws.filter(({ steady }) => !steady);

export const unpaidOf = ({ draws, payment }: PricedSpell): number =>
  sum([payment, ...draws].map(({ short = 0 }) => short));

export type WellspringFact = WellspringCast & { type: 'cast.wellspring' };

export const newSpellOfWellspring = (cast: WellspringCast): NewSpell | null =>
  newSpellOf(cast, cast.lasts ? cast.seconds : 0, cast.outcome !== 'failure');

export const castOfWellspring = (cast: WellspringCast): Cast =>
  castOf(cast, {
    outcome: cast.outcome,
    consequence: cast.complication,
    secretConsequence: false,
    namedFromSheet: null,
    dispelId: null,
    unpaid: unpaidOf(cast),
    // Stand-in: its things are its cost.
    toDispel: cast.cost,
    spell: newSpellOfWellspring(cast),
  });

export const isWellspringCast = (fact: AnyFact | undefined): fact is WellspringFact =>
  fact?.type === 'cast.wellspring';
