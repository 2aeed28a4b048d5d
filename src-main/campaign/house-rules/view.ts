/** The Rules screen. */
import { System } from '#shared/model/basics';
import type { TableName } from '#shared/model/systems';
import type { RulesTable } from '#shared/views/rules';
import type { Row } from '../../rules/columns';
import { DEFAULT_RULES, LAYOUTS, rowsOf, tablesOf } from '../../rules/rule-sets';
import type { State } from '../systems';
import { idOf, sameTable, showRow } from './cells';
import { marksOf } from './marks';
import { missedRows } from './uses';

function markedCells(
  { rules, units }: State,
  table: TableName,
  row: Row,
): RulesTable['rows'][number]['cells'] {
  const { shape, columns, rowKind } = LAYOUTS[table];
  const key = rowKind ? 'id' : (columns[0]?.key ?? '');
  const original = rowsOf(DEFAULT_RULES, table).find(
    (each) => shape === 'settings' || each[key] === row[key],
  );
  const defaults = original ? showRow(table, original, rules, units) : [];
  return showRow(table, row, rules, units).map((text, index) => {
    const credit = text === defaults[index] ? columns[index]?.credit : undefined;
    return { text, mark: typeof credit === 'function' ? credit(defaults[0] ?? '') : (credit ?? 'Yours') };
  });
}

export const rulesTables = (state: State): RulesTable[] =>
  System.options
    .filter((system) => state.systems.includes(system))
    .flatMap((system) =>
      tablesOf(system).map((name) => {
        const { rules } = state;
        const { section, title, help, shape, columns } = LAYOUTS[name];
        const rows = rowsOf(rules, name).map((row) => ({
          id: idOf(row),
          cells: markedCells(state, name, row),
        }));
        return {
          name,
          system,
          section,
          title,
          help,
          shape,
          fields: columns.map(({ key, label, aliases, holds, choices, ifEmpty }) => ({
            key,
            label,
            aliases,
            holds,
            choices,
            ifEmpty,
          })),
          rows,
          marks: marksOf(rows.map(({ cells }) => cells)),
          edited: !sameTable(rules, DEFAULT_RULES, name),
          missed: missedRows(state, rules, name),
        };
      }),
    );
