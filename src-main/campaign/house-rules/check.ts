/** What the rules would make of some tables, before they are saved. */
import type { EditedTable } from '#shared/calls/rules';
import type { Rules } from '#shared/model/systems';
import { attempt, Refusal } from '#shared/result';
import type { TableReading } from '#shared/views/rules';
import type { State } from '../systems';
import { cellsOf, readTable } from './cells';
import { merged } from './merge';
import { newlyMissed } from './uses';

export function checkTables(state: State, edits: EditedTable[]): TableReading[] {
  // They are judged together, as a Word may be moving from one list to another.
  const readable = edits.map(({ table, rows }) => attempt(() => readTable(state, table, rows)));
  const together: Partial<Rules> = Object.assign({}, ...readable.map((read) => read.ok && read.value));

  return edits.map(({ table, rows }) => {
    try {
      const next = merged(state, { ...together, ...readTable(state, table, rows) }, table);
      const cells = cellsOf(next, table, next, state.units);
      return { cells, missed: newlyMissed(state, next, table), problem: null };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { cells: [], missed: [], problem: { reason: error.message, cell: error.cell } };
    }
  });
}
