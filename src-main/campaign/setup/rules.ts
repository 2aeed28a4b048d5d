/** The Rules screen: its tables as text, and edits to them. */
import { capital } from '#shared/format';
import { Rules, type Provenance, type TableName } from '#shared/model/rules';
import { attempt, NO_CHANGE, refuse } from '#shared/result';
import { complaint } from '#shared/validate';
import type { RulesTable } from '#shared/views/rules';
import { DEFAULT_RULES } from '../../rules/defaults';
import { firstFlaw, rowsOf } from '../../rules/sense';
import { TABLE_NAMES, TABLES, type Column, type Row } from '../../rules/tables';
import type { Fact } from '../entry';
import type { Commands } from '../handlers';
import type { State } from '../state';

/** A table as it reads on screen. */
export const cellsOf = (rules: Rules, name: TableName): string[][] =>
  rowsOf(rules, name).map((row) => TABLES[name].columns.map(({ key, show }) => show(row[key] ?? '')));

export const sameTable = (a: Rules, b: Rules, name: TableName): boolean =>
  JSON.stringify(cellsOf(a, name)) === JSON.stringify(cellsOf(b, name));

function mark(name: TableName, row: Row, column: Column): Provenance {
  const { shape, columns } = TABLES[name];
  const nameKey = columns[0]?.key ?? '';
  const original = rowsOf(DEFAULT_RULES, name).find(
    (each) => shape === 'settings' || each[nameKey] === row[nameKey],
  );
  if (original?.[column.key] !== row[column.key]) return 'Edited';
  return typeof column.credit === 'string' ? column.credit : column.credit(row[nameKey] ?? '');
}

export const rulesTables = ({ rules, systems }: State): RulesTable[] =>
  TABLE_NAMES.filter((name) => systems.includes(TABLES[name].system)).map((name) => {
    const { system, title, help, shape, columns } = TABLES[name];
    return {
      name,
      system,
      title,
      help,
      shape,
      fields: columns.map(({ key, label, choices, narrow }) => ({ key, label, choices, narrow })),
      rows: rowsOf(rules, name).map((row) =>
        columns.map((column) => ({
          text: column.show(row[column.key] ?? ''),
          mark: mark(name, row, column),
        })),
      ),
      edited: !sameTable(rules, DEFAULT_RULES, name),
    };
  });

function readTable(name: TableName, cells: string[][]): Partial<Rules> {
  const { columns, shape, title } = TABLES[name];
  const rows = cells.map((texts, row) =>
    Object.fromEntries(
      columns.map(({ key, read }, index) => {
        const value = attempt(() => read(texts[index] ?? ''));
        return [key, value.ok ? value.value : refuse(value.reason, { row, column: key })];
      }),
    ),
  );
  const { data, error } = Rules.partial().safeParse({ [name]: shape === 'settings' ? rows[0] : rows });
  const issue = error?.issues[0];
  if (!issue) return data ?? {};
  const column = columns.find(({ key }) => key === issue.path.at(-1));
  if (!column) return refuse(`The ${title} table ${complaint(issue)}.`);
  const row = shape === 'settings' ? 0 : Number(issue.path[1]);
  return refuse(capital(`${column.label} ${complaint(issue)}.`), { row, column: column.key });
}

/** The rules with some tables replaced, if the whole still makes sense. */
export function merged(rules: Rules, tables: Partial<Rules>, edited: TableName | null = null): Rules {
  const next = { ...rules, ...tables };
  const flaw = firstFlaw(next, edited);
  if (!flaw) return next;
  if (flaw.table === edited) return refuse(flaw.reason, flaw.cell);
  return refuse(`${TABLES[flaw.table].title}, row ${flaw.cell.row + 1}: ${flaw.reason}`);
}

function change(
  { rules }: State,
  how: 'edited' | 'reset' | 'imported',
  tables: Partial<Rules>,
  edited: TableName | null = null,
): Fact {
  const next = merged(rules, tables, edited);
  const changed = TABLE_NAMES.filter((name) => !sameTable(rules, next, name));
  if (changed.length === 0) refuse(NO_CHANGE);
  return {
    type: 'rules.changed',
    how,
    tables: Object.fromEntries(changed.map((name) => [name, next[name]])),
  };
}

export const rulesCommands = {
  'rules.edit': ({ table, rows }, { state }) => change(state, 'edited', readTable(table, rows), table),
  'rules.addPreset': ({ reason, amount, unit }, { state }) =>
    change(
      state,
      'edited',
      unit === 'thaums'
        ? { presets: [...state.rules.presets, { reason, amount, suggest: 'never' }] }
        : { normalityPresets: [...state.rules.normalityPresets, { reason, amount, unit }] },
    ),
  'rules.reset': ({ table }, { state }) => change(state, 'reset', { [table]: DEFAULT_RULES[table] }),
  'rules.import': ({ rules }, { state }) => change(state, 'imported', rules),
} satisfies Partial<Commands>;
