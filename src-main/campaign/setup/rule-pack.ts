import { z } from 'zod';
import { joined } from '#shared/format';
import { LIMITS, megabytes } from '#shared/limits';
import { Rules, TableName } from '#shared/model/rules';
import { attempt, refuse } from '#shared/result';
import { explain } from '#shared/validate';
import type { RuleChange } from '#shared/views/rules';
import { TABLE_NAMES, TABLES } from '../../rules/tables';
import { readJson } from '../json';
import type { State } from '../state';
import { cellsOf, merged, sameTable } from './rules';

const FORMAT = 'grimoire-rules';
const VERSION = 1;

const Head = z.object({ format: z.literal(FORMAT), version: z.int() });
const Pack = z.strictObject({ ...Head.shape, version: z.literal(VERSION), rules: Rules.partial() });

export function writeRulePack({ rules, systems }: State): string {
  const tables = TABLE_NAMES.filter((name) => systems.includes(TABLES[name].system)).map((name) => [
    name,
    rules[name],
  ]);
  return `${JSON.stringify({ format: FORMAT, version: VERSION, rules: Object.fromEntries(tables) }, null, 2)}\n`;
}

function readRulePack(bytes: Uint8Array): Partial<Rules> {
  if (bytes.length > LIMITS.rulePackBytes)
    refuse(`It is over ${megabytes(LIMITS.rulePackBytes)}, the limit for a rule pack.`);
  const json = readJson(bytes);
  const head = Head.safeParse(json).data ?? refuse('It is not a Grimoire rule pack.');
  if (head.version > VERSION) refuse('It was made by a newer Grimoire. Update Grimoire to use it.');
  const pack = Pack.safeParse(json);
  if (pack.success) return pack.data.rules;
  const [, key, row] = pack.error.issues[0]?.path ?? [];
  const table = TableName.safeParse(key).data;
  const place = joined([table && TABLES[table].title, typeof row === 'number' && `row ${row + 1}`], ', ');
  return refuse(joined([place, explain(pack.error)], ': '));
}

function linesOf(rules: Rules, name: TableName): string[] {
  const { shape, columns } = TABLES[name];
  const cells = cellsOf(rules, name);
  if (shape === 'settings') return columns.map(({ label }, index) => `${label}: ${cells[0]?.[index]}`);
  return cells.map((row) => joined(row));
}

/** What importing a pack would change. Tables that it leaves out stay as they are. */
export function previewRulePack(
  state: State,
  fileName: string,
  bytes: Uint8Array,
): { rules: Partial<Rules>; changes: RuleChange[] } {
  const read = attempt(() => {
    const rules = readRulePack(bytes);
    return { rules, next: merged(state.rules, rules) };
  });
  const { rules, next } = read.ok ? read.value : refuse(`${fileName} cannot be used. ${read.reason}`);
  const changes = TABLE_NAMES.filter((name) => !sameTable(state.rules, next, name)).map((name) => {
    const [before, after] = [linesOf(state.rules, name), linesOf(next, name)];
    return {
      table: TABLES[name].title,
      removed: before.filter((line) => !after.includes(line)),
      added: after.filter((line) => !before.includes(line)),
    };
  });
  return { rules, changes };
}
