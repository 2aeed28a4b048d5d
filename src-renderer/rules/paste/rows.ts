/** The rows that a table has after a paste. */
import type { Input } from '#shared/contract';
import { comparable } from '#shared/format';
import type { Field } from '#shared/views/rules';
import type { Mapping } from './columns';
import { unitIn, type Layout } from './headings';
import type { Pasted } from './sheet';

type Row = Input<'rules.edit'>['rows'][number];

export interface Target {
  table: Layout;
  rows: Row[];
  /** What a new row starts as. */
  blank: Row;
  /** The row that is first written over, or `null` to replace the table. */
  from: number | null;
}

/** How spreadsheets write a tick box. */
const TICKS: [RegExp, string][] = [
  [/^(true|y|1|x|✓|✔|☑)$/, 'Yes'],
  [/^(false|n|0|-|–|—|☐|)$/, 'No'],
];

/** What is no choice is kept as it is, for the rules to refuse by name. */
function choiceOf(cell: string, choices: string[]): string {
  const typed = comparable(cell);
  const tick = TICKS.find(([signs]) => signs.test(typed))?.[1];
  // The game says "Lesser Harm" where the table says "Lesser".
  const bare = typed.replace(/ harm$/, '');
  return choices.find((choice) => choice === tick || comparable(choice) === bare) ?? cell;
}

function textOf(cell: string, { choices }: Field, unit: string | undefined): string {
  if (choices) return choiceOf(cell, choices);
  return unit && /^[\p{Nd}., ]+$/u.test(cell.normalize('NFKC')) ? `${cell} ${unit}` : cell;
}

/** A line's text for each field, and nothing for a field that no column fills. */
function readerOf(
  { headings }: Pasted,
  mapping: Mapping,
  { fields }: Layout,
): (line: string[]) => (string | undefined)[] {
  const sources = fields.map((field, index) => {
    const column = mapping.indexOf(index);
    return { field, column, unit: unitIn(headings[column] ?? '', field) };
  });
  return (line) =>
    sources.map(({ field, column, unit }) =>
      column < 0 ? undefined : textOf(line[column] ?? '', field, unit),
    );
}

/** `unplaced` are the lines that a table of fixed rows has no place for. */
export function pastedRows(
  pasted: Pasted,
  mapping: Mapping,
  { table, rows, blank, from }: Target,
): { rows: Row[]; unplaced: string[][] } {
  const named = mapping.includes(0);
  const fixed = table.shape === 'fixed';
  const read = readerOf(pasted, mapping, table);
  const places = new Map(rows.map(({ cells }, place) => [comparable(cells[0] ?? ''), place]));
  // Without names, an empty line is what keeps the cells below it beside their rows.
  const lines = named ? pasted.body.filter((line) => line.some(Boolean)) : pasted.body;

  const result = from === null && !fixed ? [] : [...rows];
  const unplaced: string[][] = [];
  lines.forEach((line, down) => {
    const cells = read(line);
    const next = (from ?? 0) + down;
    const oldPlace = named ? (places.get(comparable(cells[0] ?? '')) ?? -1) : next;
    if (fixed && !rows[oldPlace]) return void unplaced.push(line);
    const old = rows[oldPlace] ?? blank;
    result[fixed ? oldPlace : next] = {
      id: old.id,
      cells: old.cells.map((text, field) => cells[field] ?? text),
    };
  });
  return { rows: result, unplaced };
}
