import { z } from 'zod';
import { Count, Feet, Label, Name, Ref, Seconds, Text, Total } from '#shared/model/basics';
import { HarmKind } from '#shared/model/character';
import { Outcome } from '#shared/model/spell';
import { refuse } from '#shared/result';
import { Marks, takeHarm } from '../characters/facts';
import { fact } from '../fact';
import { CastBase, RollRecord } from '../spells/cast';
import { foldSpell } from '../spells/record';
import { characterOf, setSecret, sourceOf, type Character } from '../state';
import { tellWellspring } from './tell';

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

const WellspringCast = of({
  ...CastBase.shape,
  words: Name,
  risks: Text,
  size: Name,
  /** `null` when no distance was given, which prices as none. */
  feet: Feet.nullable(),
  feetTyped: z.boolean(),
  lasts: z.boolean(),
  price: of({ size: Count, distance: Count.nullable(), time: Count.nullable(), computed: Total.nullable() }),
  cost: Total,
  draws: z.array(Draw),
  payment: of({ before: Count, paid: Count, overdraw: Total }),
  /** The backlash that a Severe Complication would bring. */
  atStake: Total,
  position: Label,
  desperate: z.boolean(),
  pool: of({ cast: Count, reason: Count, knowledge: Count, harm: Total, modifier: z.int(), dice: Count }),
  needed: Count,
  roll: RollRecord,
  /** What the rules made of the dice; `outcome` and `severe` are what stood. */
  rolled: of({ outcome: Outcome, severe: z.boolean() }),
  outcome: Outcome,
  severe: z.boolean(),
  backlash: Total,
  harm: Marks,
  targetHarm: of({ amount: Count, kind: HarmKind, marks: Marks }).nullable(),
  complication: Text,
  secret: z.boolean(),
});
export type WellspringCast = z.infer<typeof WellspringCast>;

export const timesCast = ({ timesCast }: Character, words: string): number =>
  timesCast.get(words.toLowerCase()) ?? 0;

export function countCast(caster: Character, words: string, change: number): void {
  caster.timesCast.set(words.toLowerCase(), timesCast(caster, words) + change);
}

export const wellspringFacts = [
  fact('cast.wellspring', WellspringCast.shape, {
    kind: 'cast',
    system: 'wellspring',
    fold(state, cast, { id }) {
      const caster = characterOf(state, cast.caster);
      for (const { source: which, thaums, refillsAt } of cast.draws) {
        const source = sourceOf(state, which);
        source.left -= thaums;
        source.refillsAt = refillsAt;
        if (source.left < 0) refuse(`It draws more from ${source.name} than that holds.`);
      }
      caster.thaums -= cast.payment.paid;
      if (caster.thaums < 0) refuse(`It takes more from the Wellspring of ${caster.name} than that holds.`);
      countCast(caster, cast.words, 1);
      takeHarm(caster, cast.harm, id, 'Slippage');
      if (cast.payment.overdraw + cast.backlash > 0) caster.slippage.push(id);
      if (cast.target.id && cast.targetHarm?.marks.length) {
        takeHarm(characterOf(state, cast.target.id), cast.targetHarm.marks, id, cast.name);
      }
      const { name, caster: maker, effect } = cast;
      const seconds = cast.lasts ? cast.seconds : 0;
      foldSpell(
        state,
        { id, name, system: 'wellspring', maker, effect, seconds, things: null },
        cast.delay,
        cast.outcome !== 'failure',
      );
      if (cast.secret) setSecret(state, id, true);
    },
    tell: tellWellspring,
  }),
];
