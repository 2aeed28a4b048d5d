import { z } from 'zod';
import { distinct } from '#shared/format/text';
import { System } from '#shared/model/basics';
import { Outcome } from '#shared/model/spell';
import { SYSTEMS } from '../systems';
import { appliedText } from '../table/alterations/applied';
import { Applied } from '../table/cast';
import type { CsvValue } from '../table/magic-system';
import type { CastSummary } from '../table/wording';

const SECRET_OR_OTHER = 'null for the other system, or when the caster’s figures are secret';

/** A cast in figures, for programs and spreadsheets. Each system's are under its name. */
export const CastRecord = z.strictObject({
  caster: z.string(),
  spell: z.string(),
  target: z.string(),
  outcome: Outcome,
  alterations: z.array(Applied.omit({ from: true, standingId: true })),
  ...Object.fromEntries(
    System.options.map((name) => [name, SYSTEMS[name].log.schema.nullable().describe(SECRET_OR_OTHER)]),
  ),
});
export type CastRecord = z.infer<typeof CastRecord> & Partial<Record<System, object | null>>;

export const castRecord = ({
  caster,
  spell,
  target,
  outcome,
  alterations,
  figures,
}: CastSummary): CastRecord => ({
  caster: caster.name,
  spell,
  target,
  outcome,
  alterations: alterations.map(({ reason, amount, unit, how }) => ({ reason, amount, unit, how })),
  ...Object.fromEntries(
    System.options.map((name) => [name, figures?.system === name ? figures.values : null]),
  ),
});

export type { CsvValue };
export type Cells = Record<string, CsvValue>;

const DICE_COLUMNS = ['Dice', 'Faces', 'Successes'];

/** The columns that each system's casts fill, beyond those that say who cast what. */
const SYSTEM_COLUMNS: Record<System, string[]> = {
  wellspring: [
    ...['Cost', 'Size cost', 'Distance cost', 'Time cost', 'Alteration cost', 'Alterations'],
    ...['From Sources', 'From Wellspring', 'Overdraw', 'Backlash'],
    ...DICE_COLUMNS,
  ],
  normality: ['Alterations', ...DICE_COLUMNS, 'Normality dice', 'Normality successes', 'Lingers'],
};

/** The CSV's columns for a cast, in order. Systems share a column that has the same name. */
export const CAST_COLUMNS = distinct([
  ...['Caster', 'Spell', 'Words or belief', 'Target', 'Outcome'],
  ...Object.values(SYSTEM_COLUMNS).flat(),
]);

export function castCells(cast: CastRecord): Cells {
  const { caster, spell, target, outcome, alterations } = cast;
  const figures = System.options.map(
    (name) => cast[name] && SYSTEMS[name].log.cells(cast[name], alterations),
  );
  return Object.assign(
    { Caster: caster, Spell: spell, Target: target, Outcome: outcome, Alterations: appliedText(alterations) },
    ...figures,
  );
}
