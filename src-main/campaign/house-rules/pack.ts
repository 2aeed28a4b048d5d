/** Rules as a file. It is meant to be edited, so ids are optional, and a reference is written as a name. */
import { z } from 'zod';
import { comparable, joined } from '#shared/format/text';
import { LIMITS, megabytes } from '#shared/limits';
import type { Units } from '#shared/model/basics';
import { Rules, TableName } from '#shared/model/systems';
import { attempt, refuse } from '#shared/result';
import { explain, validate } from '#shared/validate';
import type { RuleChange } from '#shared/views/rules';
import type { Column, Row } from '../../rules/columns';
import { LAYOUTS, rowsOf, tablesOf } from '../../rules/rule-sets';
import { readJson } from '#shared/json';
import type { State } from '../systems';
import { cellsOf, NO_ID } from './cells';
import { changedTables, merged } from './merge';
import { newlyMissed } from './uses';

const FORMAT = 'grimoire-rules';
const VERSION = 2;

const Head = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const Pack = z.strictObject({ ...Head.shape, rules: z.record(z.string(), z.unknown()) });
const AnyRow = z.record(z.string(), z.unknown());

const referring = (table: TableName): Column[] =>
  LAYOUTS[table].columns.filter(({ holds }) => holds === 'words');

export function writeRulePack({ rules, systems }: State): string {
  const named = (table: TableName, row: Row): Row => ({
    ...row,
    ...Object.fromEntries(referring(table).map(({ key, show }) => [key, show(row[key] ?? '', rules)])),
  });
  const tables = systems
    .flatMap(tablesOf)
    .map((name) => [
      name,
      Array.isArray(rules[name]) ? rowsOf(rules, name).map((row) => named(name, row)) : rules[name],
    ]);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, rules: Object.fromEntries(tables) }, null, 2)}\n`;
}

function readPack(bytes: Uint8Array): z.infer<typeof Pack> {
  if (bytes.length > LIMITS.rulePackBytes)
    refuse(`It is over ${megabytes(LIMITS.rulePackBytes)}, the limit for a rule pack.`);
  const json = readJson(bytes);
  if (!Head.pick({ format: true }).safeParse(json).success) refuse('It is not a Grimoire rule pack.');
  if (validate(Head, json).version > VERSION)
    refuse('It was made by a newer Grimoire. Update Grimoire to use it.');
  return validate(Pack, json);
}

/** A pack may leave out the columns that only describe a row, as older ones do. The row of that name then keeps them. */
function textOf(present: Row[], [first, ...columns]: Column[], row: Record<string, unknown>): Row {
  const name = (each: Record<string, unknown>): string => comparable(String(each[first?.key ?? '']));
  const namesake = present.find((each) => name(each) === name(row)) ?? {};
  return Object.fromEntries(
    Object.entries(namesake).filter(([key]) => columns.some((each) => each.key === key && each.optional)),
  );
}

/** A pack's tables, with the names in them looked up in `names`. */
function tablesIn(pack: z.infer<typeof Pack>, names: Rules): Partial<Rules> {
  const completed = Object.entries(pack.rules).map(([key, rows]) => {
    const table = TableName.safeParse(key).data;
    if (!table || !LAYOUTS[table].rowKind || !Array.isArray(rows)) return [key, rows];
    // Before the rows are completed and checked, which takes far more memory than they do.
    if (rows.length > LIMITS.list) refuse(`${LAYOUTS[table].title} has more than ${LIMITS.list} rows.`);
    const complete = (row: Record<string, unknown>): unknown => ({
      id: NO_ID,
      ...textOf(rowsOf(names, table), LAYOUTS[table].columns, row),
      ...row,
      ...Object.fromEntries(
        referring(table).map(({ key, read }) => [
          key,
          typeof row[key] === 'string' ? read(row[key], names) : row[key],
        ]),
      ),
    });
    return [key, rows.map((row) => complete(AnyRow.safeParse(row).data ?? {}))];
  });
  const { data, error } = Rules.partial().safeParse(Object.fromEntries(completed));
  if (!error) return data;
  const [key, row] = error.issues[0]?.path ?? [];
  const table = TableName.safeParse(key).data;
  const place = joined([table && LAYOUTS[table].title, typeof row === 'number' && `row ${row + 1}`], ', ');
  return refuse(joined([place, explain(error)], ': '));
}

function linesOf(rules: Rules, name: TableName, units: Units): string[] {
  const { shape, columns } = LAYOUTS[name];
  const cells = cellsOf(rules, name, rules, units);
  return shape === 'settings'
    ? columns.map(({ label }, index) => `${label}: ${cells[0]?.[index]}`)
    : cells.map((row) =>
        joined(row.map((text, index) => (index > 0 && text ? `${columns[index]?.label}: ${text}` : text))),
      );
}

/** What importing a pack would change. Tables that it leaves out stay as they are. */
export function previewRulePack(
  state: State,
  fileName: string,
  bytes: Uint8Array,
): { rules: Partial<Rules>; changes: RuleChange[] } {
  const read = attempt(() => {
    const pack = readPack(bytes);
    // A name in one of its tables may be that of a row which another of them brings.
    return merged(state, tablesIn(pack, merged(state, tablesIn(pack, state.rules))));
  });
  const next = read.ok ? read.value : refuse(`${fileName} cannot be used. ${read.reason}`);
  const changed = changedTables(state.rules, next);
  const changes = changed.map((name) => {
    const before = linesOf(state.rules, name, state.units);
    const after = linesOf(next, name, state.units);
    return {
      table: LAYOUTS[name].title,
      removed: before.filter((line) => !after.includes(line)),
      added: after.filter((line) => !before.includes(line)),
      missed: newlyMissed(state, next, name),
    };
  });
  return { rules: Object.fromEntries(changed.map((name) => [name, next[name]])), changes };
}
