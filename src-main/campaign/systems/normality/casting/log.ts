import { z } from 'zod';
import { namesOf } from '#shared/format/text';
import type { CsvValue } from '../../../table/magic-system';
import { diceCells, LoggedDice } from '../../../table/spells/logged-dice';
import { itemised, type SideFigures } from './record';

const of = z.strictObject;
const names = z.array(z.string());

/** A cast's figures in the JSON log. */
export const NormalityFigures = of({
  belief: z.string(),
  words: names,
  foci: names,
  things: z.array(of({ label: z.string(), count: z.int() })),
  casting: LoggedDice,
  opposing: LoggedDice,
  shaken: z.boolean(),
  lingers: z.int(),
});
type NormalityFigures = z.infer<typeof NormalityFigures>;

export const normalityFigures = (side: SideFigures): NormalityFigures => ({
  belief: side.belief,
  words: namesOf(side.words),
  foci: [...namesOf(side.foci), ...side.supernal],
  things: itemised(side),
  casting: side.casting,
  opposing: side.normality,
  shaken: side.shaken,
  lingers: side.taken,
});

export const normalityCells = (figures: NormalityFigures): Record<string, CsvValue> => ({
  'Words or belief': figures.words.join(' ') || figures.belief,
  ...diceCells(figures.casting),
  'Normality dice': figures.opposing.dice,
  'Normality successes': figures.opposing.successes,
  Lingers: figures.lingers,
});
