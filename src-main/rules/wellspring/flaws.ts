import { HARM_LEVELS } from '#shared/format/spell';
import { capital, comparable, list } from '#shared/format/text';
import type { TableName } from '#shared/model/systems';
import type { WellspringRules, WordRow } from '#shared/model/wellspring';
import type { Flaw } from '../columns';
import { wordById } from './words';

const LEVELS = HARM_LEVELS.slice(0, 3);

const flaw = (table: TableName, row: number, column: string, reason: string): Flaw => ({
  table,
  cell: { row, column },
  reason,
});

function* unordered(table: TableName, column: string, bounds: number[]): Generator<Flaw> {
  const row = bounds.findIndex((bound, index) => bound <= (bounds[index - 1] ?? -1));
  if (row >= 0) yield flaw(table, row, column, 'Each bound must be greater than the one above it.');
}

/** The edited list is read last, so that a clash between lists is reported at the cell just typed. */
function* clashingWords(rules: WellspringRules, edited: TableName | null): Generator<Flaw> {
  const lists = (['acts', 'materials', 'forms'] as const).toSorted(
    (a, b) => +(a === edited) - +(b === edited),
  );
  const owners = new Map<string, { title: string; row: WordRow }>();
  for (const table of lists) {
    for (const [index, row] of rules[table].entries()) {
      for (const column of ['word', 'dwarvish', 'encanic'] as const) {
        const spelling = row[column];
        const owner = owners.get(comparable(spelling));
        if (/[\s,]/.test(spelling))
          yield flaw(
            table,
            index,
            column,
            'A Word cannot hold a space or a comma. Join its parts with a hyphen.',
          );
        if (owner && owner.row !== row) {
          const as = owner.row.word === spelling ? '' : `, as ${owner.row.word}`;
          yield flaw(table, index, column, `${spelling} is already among the ${owner.title}${as}.`);
        }
        if (spelling) owners.set(comparable(spelling), { title: capital(table), row });
      }
    }
  }
}

export function* wellspringFlaws(rules: WellspringRules, edited: TableName | null): Generator<Flaw> {
  yield* unordered(
    'distances',
    'feet',
    rules.distances.map(({ feet }) => feet),
  );
  yield* unordered(
    'times',
    'seconds',
    rules.times.map(({ seconds }) => seconds),
  );
  yield* clashingWords(rules, edited);

  const misplaced = rules.harm.findIndex(({ level }, index) => level !== LEVELS[index]);
  if (misplaced >= 0)
    yield flaw('harm', misplaced, 'level', `The levels are ${list(LEVELS)}, in that order.`);

  // Retyping a Word list may pass through states that strand a Trade's Word, so only a Trade edit checks this.
  if (edited !== 'trades') return;
  for (const [index, { given }] of rules.trades.entries()) {
    const unknown = given.find(({ id }) => !wordById(rules, id));
    if (unknown) yield flaw('trades', index, 'given', `${unknown.name} is in no Word list.`);
  }
}
