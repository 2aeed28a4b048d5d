import { comparable } from '#shared/format/text';
import type { Ref } from '#shared/model/basics';
import type { Rules, TableName } from '#shared/model/systems';
import { refuse } from '#shared/result';
import type { Row } from '../../rules/columns';
import { rowId, rowRefs } from '../../rules/rows';
import { firstFlaw, LAYOUTS, TABLE_NAMES } from '../../rules/rule-sets';
import type { State } from '../systems';
import { NO_ID, sameTable } from './cells';
import { rowsInUse } from './uses';

/**
 * Gives each row of an edited table the id that keeps the most references working. In order: the id of the
 * present row with its name; its own id, if it was only renamed; the id of a removed row with its name that
 * is still in use; a new id.
 */
function identified(state: State, table: TableName, rows: Row[], taken: Set<string>): Row[] {
  const { rowKind, columns } = LAYOUTS[table];
  if (!rowKind) return rows;
  const nameOf = (row: Row): string => String(row[columns[0]?.key ?? '']);
  const ofKind = (refs: Ref[]): Ref[] => refs.filter(({ id }) => id.startsWith(rowKind));
  const present = ofKind(rowRefs(state.rules));
  const used = ofKind(rowsInUse(state).map(({ row }) => row));
  const known = new Set([...present, ...used].map(({ id }) => id));

  const ids = new Map<Row, string>();
  const assign = (pick: (row: Row) => string | undefined): void => {
    for (const row of rows) {
      const id = ids.has(row) ? undefined : pick(row);
      if (id === undefined || taken.has(id)) continue;
      ids.set(row, id);
      taken.add(id);
    }
  };
  const namesake = (among: Ref[]) => (row: Row) =>
    among.find(({ name }) => comparable(name) === comparable(nameOf(row)))?.id;
  assign(namesake(present));
  assign((row) => (known.has(String(row.id)) ? String(row.id) : undefined));
  assign(namesake(used));
  assign((row) => {
    const first = rowId(rowKind, nameOf(row));
    let id = first;
    for (let count = 2; known.has(id) || taken.has(id) || state.renames.has(id); count++)
      id = `${first}.${count}`;
    return id;
  });
  return rows.map((row) => ({ ...row, id: ids.get(row) ?? NO_ID }));
}

/** The rules with some tables replaced, if the whole still makes sense. */
export function merged(state: State, tables: Partial<Rules>, edited: TableName | null = null): Rules {
  const staying = TABLE_NAMES.filter((name) => !(name in tables)).map((name) => [name, state.rules[name]]);
  const taken = new Set(rowRefs(Object.fromEntries(staying)).map(({ id }) => id));
  const replaced = TABLE_NAMES.flatMap((name) => {
    const table = tables[name];
    return table ? [[name, Array.isArray(table) ? identified(state, name, table, taken) : table]] : [];
  });
  const next: Rules = Object.fromEntries([...staying, ...replaced]);
  const flaw = firstFlaw(next, edited);
  if (!flaw) return next;
  if (flaw.table === edited) return refuse(flaw.reason, flaw.cell);
  return refuse(`${LAYOUTS[flaw.table].title}, row ${flaw.cell.row + 1}: ${flaw.reason}`);
}

export const changedTables = (before: Rules, after: Rules): TableName[] =>
  TABLE_NAMES.filter((name) => !sameTable(before, after, name));
