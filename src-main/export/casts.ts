import { z } from 'zod';
import { Outcome } from '#shared/model/spell';
import { Applied } from '../campaign/alterations/applied';
import type { Shown } from '../campaign/history/tell';
import { works } from '../campaign/normality/facts';

const of = z.strictObject;
const int = z.int();
const names = z.array(z.string());
const Dice = of({
  dice: int,
  faces: z.array(int).nullable().describe('null when only the successes were typed'),
  successes: int,
  by: z.enum(['app', 'table']),
});

/** A cast in figures, for programs and spreadsheets. */
export const CastRecord = of({
  caster: z.string(),
  spell: z.string(),
  target: z.string(),
  outcome: Outcome,
  alterations: z.array(Applied),
  wellspring: of({
    words: z.string(),
    cost: int.describe('Thaums paid: draws + fromWellspring + overdraw'),
    price: of({
      size: int,
      distance: int.nullable(),
      time: int.nullable(),
      computed: int.nullable(),
    }).describe('The tables’ figures; null past their end'),
    draws: z.array(of({ source: z.string(), feet: z.number().nullable(), thaums: int })),
    fromWellspring: int,
    overdraw: int,
    backlash: int,
    position: z.string(),
    test: Dice,
    severe: z.boolean(),
  })
    .nullable()
    .describe('null for the other system, or when the caster’s figures are secret'),
  normality: of({
    belief: z.string(),
    words: names,
    foci: names,
    things: z.array(of({ label: z.string(), count: int })),
    casting: Dice,
    opposing: Dice,
    shaken: z.boolean(),
    lingers: int,
  })
    .nullable()
    .describe('null for the other system, or when the caster’s figures are secret'),
});
export type CastRecord = z.infer<typeof CastRecord>;

const BARE = { alterations: [], wellspring: null, normality: null };

export function castRecords(fact: Shown['fact']): CastRecord[] {
  if (fact.type === 'glimpse') return fact.casts.map((cast) => ({ ...cast, ...BARE }));
  if (fact.type === 'cast.wellspring') {
    const {
      caster,
      name,
      target,
      outcome,
      alterations,
      words,
      cost,
      price,
      payment,
      backlash,
      position,
      severe,
    } = fact;
    const wellspring = {
      ...{ words, cost, price, backlash, position, severe },
      draws: fact.draws.map(({ source, feet, thaums }) => ({ source: source.name, feet, thaums })),
      fromWellspring: payment.paid,
      overdraw: payment.overdraw,
      test: { dice: fact.pool.dice, ...fact.roll },
    };
    return [
      { caster: caster.name, spell: name, target: target.name, outcome, ...BARE, alterations, wellspring },
    ];
  }
  if (fact.type !== 'cast.normality') return [];
  return fact.sides.map((side) => ({
    caster: side.caster.name,
    spell: side.name,
    target: side.dispel?.name ?? side.target.name,
    outcome: works(side) ? 'success' : 'failure',
    ...BARE,
    alterations: side.alterations,
    normality: {
      belief: side.belief,
      words: side.words.map(({ name }) => name),
      foci: [...side.foci.map(({ name }) => name), ...side.supernal],
      things: side.things,
      casting: side.casting,
      opposing: side.normality,
      shaken: side.shaken,
      lingers: side.taken,
    },
  }));
}
