import { z } from 'zod';
import { sum } from '../../../../rules/numbers';
import { amounts } from '../../../table/alterations/applied';
import type { Applied } from '../../../table/cast';
import type { CsvValue } from '../../../table/magic-system';
import { diceCells, LoggedDice } from '../../../table/spells/logged-dice';
import { unpaidOf, type CastFigures } from './record';

const of = z.strictObject;
const int = z.int();

/** A cast's figures in the JSON log. */
export const WellspringFigures = of({
  words: z.string(),
  cost: int.describe('Thaums paid: draws + fromWellspring + overdraw'),
  price: of({ size: int, distance: int.nullable(), time: int.nullable(), computed: int.nullable() }).describe(
    'The tables’ figures; null past their end',
  ),
  draws: z.array(of({ source: z.string(), feet: z.number().nullable(), thaums: int })),
  fromWellspring: int,
  overdraw: int,
  unpaid: int
    .optional()
    .describe('Of the draws and fromWellspring, what was not there to take after a correction'),
  backlash: int,
  position: z.string(),
  test: LoggedDice,
  severe: z.boolean(),
});
type WellspringFigures = z.infer<typeof WellspringFigures>;

export const wellspringFigures = (cast: CastFigures): WellspringFigures => ({
  words: cast.words,
  cost: cast.cost,
  price: cast.price,
  backlash: cast.slippage.backlash,
  position: cast.position.name,
  severe: cast.severe,
  draws: cast.draws.map(({ source, feet, thaums }) => ({ source: source.name, feet, thaums })),
  fromWellspring: cast.payment.paid,
  overdraw: cast.payment.overdraw,
  test: { dice: cast.pool.dice, ...cast.roll },
  ...(unpaidOf(cast) > 0 && { unpaid: unpaidOf(cast) }),
});

export const wellspringCells = (
  figures: WellspringFigures,
  alterations: Applied[],
): Record<string, CsvValue> => ({
  'Words or belief': figures.words,
  Cost: figures.cost,
  'Size cost': figures.price.size,
  'Distance cost': figures.price.distance,
  'Time cost': figures.price.time,
  'Alteration cost': sum(amounts(alterations, 'thaums')),
  'From Sources': sum(figures.draws.map(({ thaums }) => thaums)),
  'From Wellspring': figures.fromWellspring,
  Overdraw: figures.overdraw,
  Backlash: figures.backlash,
  ...diceCells(figures.test),
});
