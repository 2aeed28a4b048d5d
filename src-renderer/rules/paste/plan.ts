/** From pasted text and the Director's choices to the rows that each table would have. */
import { z } from 'zod';
import type { EditedRow } from '#shared/calls/rules';
import { asName, comparable, number } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import type { Units } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { Problem, RulesTable } from '#shared/views/rules';
import { holdsFigures } from './cells';
import { matchColumns, type Mapping } from './columns';
import { isHeadings, type Destination } from './headings';
import { isEmpty, type PastedLine } from './pasted-line';
import { partsOf, type Part } from './parts';
import { pastedRows, readPart, type PastedRow, type ReadLine } from './rows';
import { questionAbout, Separators, type Question } from './separators';
import { blocksOf, type Sheet } from './sheet';

export const Choices = z.object({
  /** Whether the first line is headings, where that is in doubt. */
  headed: z.boolean().optional(),
  replacing: z.boolean(),
  /** By table: the key of the field that each column goes to. It holds while the headings are the same. */
  columns: z.record(
    z.string(),
    z.object({ headings: z.array(z.string()), keys: z.array(z.string().nullable()) }),
  ),
  /** The names of tables that were found, and are not wanted. */
  unwanted: z.array(z.string()),
  separators: Separators,
});
export type Choices = z.infer<typeof Choices>;

export interface PlannedTable extends Part {
  mapping: Mapping;
  /** The columns that hold something, and were not placed by a heading. */
  unknown: number[];
  before: EditedRow[];
  rows: PastedRow[];
  isWanted: boolean;
}

export interface Plan {
  tables: PlannedTable[];
  /** Titles, totals, remarks, and rows that have no place. */
  leftOut: PastedLine[];
  /** What must be answered before any of it is used. */
  question: Question | null;
}

interface Setting extends Destination {
  units: Units;
  /** A table's rows, as they are typed. */
  rowsOf: (table: RulesTable) => EditedRow[];
}

export const isHeaded = (sheet: Sheet, { headed }: Choices): boolean =>
  sheet.headings === 'certain' || (headed ?? sheet.headings === 'likely');

function chosenMapping({ table, headings }: Part, { columns }: Choices): Mapping | undefined {
  const chosen = columns[table.name];
  if (chosen?.headings.join('\t') !== headings.join('\t') || chosen.keys.length !== headings.length) return;
  const places = new Map(table.fields.map(({ key }, place) => [key, place]));
  return chosen.keys.map((key) => places.get(key ?? '') ?? null);
}

const figuresIn = (read: ReadLine[], { fields }: RulesTable): { line: number; text: string }[] =>
  read.flatMap(({ line, texts }) =>
    fields.flatMap((field, at) => (holdsFigures(field) ? { line: line.number, text: texts[at] ?? '' } : [])),
  );

export function planPaste(sheet: Sheet, setting: Setting, choices: Choices): Plan {
  const headed = isHeaded(sheet, choices);
  const parts = partsOf(blocksOf(sheet, headed, setting), setting);
  const figures: ReturnType<typeof figuresIn>[] = [];

  const tables = parts.map((part): PlannedTable => {
    const { table } = part;
    const isPastedInto = table === setting.table;
    const before = setting.rowsOf(table);
    const names = before.map(({ cells }) => cells[0] ?? '');
    const matched = matchColumns(part, names, isPastedInto ? setting.column : 0);
    const mapping = chosenMapping(part, choices) ?? matched.mapping;
    // Cells without names have nothing to make rows of.
    const replaces = mapping.includes(0) && (choices.replacing || !isPastedInto);
    const from = replaces ? null : isPastedInto ? Math.min(setting.row, before.length) : 0;
    const read = readPart(part, mapping);
    const rows = pastedRows(read, { table, rows: before, from }, choices.separators);
    const isWanted = parts.length === 1 || !choices.unwanted.includes(table.name);
    if (isWanted) figures.push(figuresIn(read, table));
    if (rows.length > LIMITS.list)
      refuse(
        `${table.title} would have ${number(rows.length)} rows, and can have ${LIMITS.list}. Delete the lines from line ${rows[LIMITS.list]?.line?.number} on.`,
      );
    return { ...part, mapping, unknown: matched.unknown, before, rows, isWanted };
  });

  const used = new Set(tables.flatMap(({ rows }) => rows.map(({ line }) => line?.number)));
  const top = headed && sheet.lines[sheet.top];
  const leftOut = sheet.lines.filter(
    (line) =>
      !used.has(line.number) && !isEmpty(line) && line !== top && !isHeadings(line.cells, setting.section),
  );
  const question = questionAbout(figures.flat(), choices.separators, setting.units === 'm');
  return { tables, leftOut, question };
}

/** The rules' refusal of a pasted table, with the line and the value that it is about. */
export function refusalOf({ table, rows, mapping }: PlannedTable, { reason, cell }: Problem): string {
  const row = cell && rows[cell.row];
  const place = table.fields.findIndex(({ key }) => key === cell?.column);
  const label = table.fields[place]?.label;
  if (!row || !label) return reason;
  const value = asName(row.cells[place] ?? '');
  if (!row.line) return `${table.title}, row ${cell.row + 1}, “${value}”, which was there before: ${reason}`;
  const column = label === table.title ? label : `${label} of ${table.title}`;
  const where = `Line ${row.line.number}, ${column}`;
  if (value === '' && !mapping.includes(place))
    return `${where}: no column gives it. Choose one, or put tabs or | between the cells.`;
  if (value === '') return `${where}: it is empty. Fill it in, or delete the line.`;
  const isNamed = comparable(reason).includes(comparable(`“${value}”`));
  return `${where}: ${isNamed ? '' : `“${value}”. `}${reason} Correct it in the pasted text.`;
}
