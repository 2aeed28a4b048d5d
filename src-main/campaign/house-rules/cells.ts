/** The tables as text, both ways. */
import type { EditedRow } from '#shared/calls/rules';
import { capital } from '#shared/format/text';
import type { Units } from '#shared/model/basics';
import { Rules, type TableName } from '#shared/model/systems';
import { attempt, refuse } from '#shared/result';
import { complaint } from '#shared/validate';
import type { Row } from '../../rules/columns';
import { LAYOUTS, rowsOf } from '../../rules/rule-sets';
import type { State } from '../systems';

export const idOf = (row: Row): string | null => (typeof row.id === 'string' ? row.id : null);

export const showRow = (table: TableName, row: Row, rules: Rules, units?: Units): string[] =>
  LAYOUTS[table].columns.map(({ key, show }) => show(row[key] ?? '', rules, units));

/** `names` are the rules that give the rows which this table refers to their names. */
export const cellsOf = (rules: Rules, table: TableName, names = rules, units?: Units): string[][] =>
  rowsOf(rules, table).map((row) => showRow(table, row, names, units));

export const sameTable = (a: Rules, b: Rules, table: TableName): boolean =>
  JSON.stringify(cellsOf(a, table)) === JSON.stringify(cellsOf(b, table, a));

/** Stands for a row's id until `identified` gives it one. */
export const NO_ID = 'new';

export function readTable({ rules, units }: State, table: TableName, edited: EditedRow[]): Partial<Rules> {
  const { columns, shape, title, rowKind } = LAYOUTS[table];
  const rows = edited.map(({ id, cells }, row) => {
    const values = columns.map(({ key, read }, index) => {
      const value = attempt(() => read(cells[index] ?? '', rules, units));
      return [key, value.ok ? value.value : refuse(value.reason, { row, column: key })];
    });
    return { ...(rowKind && { id: id ?? NO_ID }), ...Object.fromEntries(values) };
  });
  const { data, error } = Rules.partial().safeParse({ [table]: shape === 'settings' ? rows[0] : rows });
  const issue = error?.issues[0];
  if (!issue) return data ?? {};
  const column = columns.find(({ key }) => key === issue.path[shape === 'settings' ? 1 : 2]);
  if (!column) return refuse(`The ${title} table ${complaint(issue)}.`);
  const row = shape === 'settings' ? 0 : Number(issue.path[1]);
  return refuse(capital(`${column.label} ${complaint(issue)}.`), { row, column: column.key });
}
