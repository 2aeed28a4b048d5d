/** Refuses rules that make no sense, at the cell that is wrong. */
import { folded } from '#shared/format';
import type { Rules, TableName } from '#shared/model/rules';
import type { Cell } from '#shared/result';
import { DEFAULT_RULES } from './defaults';
import { TABLE_NAMES, TABLES, type Row } from './tables';
import { readWords } from './wellspring/words';

export interface Flaw {
  table: TableName;
  cell: Cell;
  reason: string;
}

export function rowsOf(rules: Rules, table: TableName): Row[] {
  const value = rules[table];
  return Array.isArray(value) ? value : [value];
}

function* flaws(rules: Rules, edited: TableName | null): Generator<[TableName, number, string, string]> {
  for (const [table, key] of [
    ['distances', 'feet'],
    ['times', 'seconds'],
  ] as const) {
    const bounds = rowsOf(rules, table).map((row) => Number(row[key]));
    const row = bounds.findIndex((bound, index) => bound <= (bounds[index - 1] ?? -1));
    if (row >= 0) yield [table, row, key, 'Each bound must be greater than the one above it.'];
  }

  // The edited list is read last, so that a clash between lists lands on the cell just typed.
  const lists = (['acts', 'materials', 'forms'] as const).toSorted(
    (a, b) => +(a === edited) - +(b === edited),
  );
  const owners = new Map<string, { word: string; title: string; row: object }>();
  for (const table of lists) {
    for (const [index, row] of rules[table].entries()) {
      for (const column of ['word', 'dwarvish', 'encanic'] as const) {
        const spelling = row[column];
        const owner = owners.get(folded(spelling));
        if (/[\s,]/.test(spelling)) yield [table, index, column, 'A Word cannot hold a space or a comma.'];
        if (owner && owner.row !== row) {
          const as = owner.word === spelling ? '' : `, as ${owner.word}`;
          yield [table, index, column, `${spelling} is already among the ${owner.title}${as}.`];
        }
        if (spelling) owners.set(folded(spelling), { word: row.word, title: TABLES[table].title, row });
      }
    }
  }

  for (const table of TABLE_NAMES) {
    const key = TABLES[table].columns[0]?.key ?? '';
    const names = rowsOf(rules, table).map((row) => folded(String(row[key])));
    const row = names.findIndex((name, index) => names.indexOf(name) < index);
    if (row >= 0) yield [table, row, key, 'Another row already has this name.'];
  }

  const misplaced = rules.harm.findIndex(({ level }, index) => level !== DEFAULT_RULES.harm[index]?.level);
  if (misplaced >= 0)
    yield ['harm', misplaced, 'level', 'The levels are Lesser, Moderate and Severe, in that order.'];

  // Retyping a Word list may pass through states that strand a Trade's Word, so only a Trade edit checks this.
  if (edited !== 'trades') return;
  for (const [index, { given }] of rules.trades.entries()) {
    const [unknown] = readWords(rules, given).unknown;
    if (unknown) yield ['trades', index, 'given', `${unknown} is in no Word list.`];
  }
}

export function firstFlaw(rules: Rules, edited: TableName | null): Flaw | null {
  for (const [table, row, column, reason] of flaws(rules, edited))
    return { table, cell: { row, column }, reason };
  return null;
}
