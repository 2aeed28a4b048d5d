/** Every system's rules, put together. */
import { comparable } from '#shared/format/text';
import { System } from '#shared/model/basics';
import { TableName, type Rules } from '#shared/model/systems';
import type { Flaw, Row, TableLayout } from './columns';
import { NORMALITY_RULE_SET } from './normality/rule-set';
import { WELLSPRING_RULE_SET } from './wellspring/rule-set';

const RULE_SETS = {
  wellspring: WELLSPRING_RULE_SET,
  normality: NORMALITY_RULE_SET,
} satisfies Record<System, unknown>;

/** The tables that a new campaign starts with, and records. */
export const DEFAULT_RULES: Rules = { ...RULE_SETS.wellspring.defaults, ...RULE_SETS.normality.defaults };

export const LAYOUTS: Record<TableName, TableLayout> = {
  ...RULE_SETS.wellspring.layouts,
  ...RULE_SETS.normality.layouts,
};

export const TABLE_NAMES = TableName.options;

export const tablesOf = (system: System): TableName[] =>
  TABLE_NAMES.filter((name) => name in RULE_SETS[system].layouts);

export function rowsOf(rules: Rules, table: TableName): Row[] {
  const value = rules[table];
  return Array.isArray(value) ? value : [value];
}

function* flaws(rules: Rules, edited: TableName | null): Generator<Flaw> {
  for (const system of System.options) yield* RULE_SETS[system].flaws(rules, edited);
  for (const table of TABLE_NAMES) {
    const column = LAYOUTS[table].columns[0]?.key ?? '';
    const names = rowsOf(rules, table).map((row) => comparable(String(row[column])));
    const row = names.findIndex((name, index) => names.indexOf(name) < index);
    if (row >= 0) yield { table, cell: { row, column }, reason: 'Another row already has this name.' };
  }
}

export function firstFlaw(rules: Rules, edited: TableName | null): Flaw | undefined {
  const [first] = flaws(rules, edited);
  return first;
}
