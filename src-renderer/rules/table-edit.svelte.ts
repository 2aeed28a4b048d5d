import { untrack } from 'svelte';
import { NO_CHANGE } from '#shared/result';
import type { RulesTable } from '#shared/views/rules';
import { keyOf, underWay, unsaved, type EditedRow } from '../client/refused-tables';
import { ask, store } from '../client/store.svelte';

const rowsOf = ({ rows }: RulesTable): EditedRow[] =>
  rows.map(({ id, cells }) => ({ id, cells: cells.map(({ text }) => text) }));

/** One table of the rules as it is typed. It outlasts its editor, so that edits still on their way are not lost. */
export class TableEdit {
  /** It may pass through states that the rules refuse, and is sent whole after each cell. */
  rows = $state<EditedRow[]>([]);
  readonly key: string;
  /** The table as the campaign last had it. */
  private table: RulesTable;
  /** How many edits are on their way. Until all are answered, what is typed is newer than what is kept. */
  private sending = 0;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(campaignId: string, table: RulesTable) {
    this.key = keyOf(campaignId, table);
    this.table = table;
    this.rows = rowsOf(table);
  }

  /** Where the rows that count are. A row with nothing typed in it is not sent. */
  get places(): number[] {
    const { shape, fields } = this.table;
    const isBlank = ({ cells }: EditedRow): boolean =>
      fields.every(({ choices }, index) => choices || !cells[index]?.trim());
    return this.rows.flatMap((row, index) => (shape === 'rows' && isBlank(row) ? [] : [index]));
  }

  /** A change from elsewhere, such as an import, stands over a version that was refused, and under a cell that is being typed in. */
  follow(table: RulesTable): void {
    const [before, fresh] = [rowsOf(this.table), rowsOf(table)];
    if (this.sending > 0) return;
    this.table = table;
    if (JSON.stringify(before) === JSON.stringify(fresh)) return;
    const typed = unsaved.delete(this.key) ? [] : this.rows;
    this.rows = fresh.map(({ id, cells }, index) => {
      const [was, row] = [before, typed].map((all) => (id ? all.find((each) => each.id === id) : all[index]));
      const merged = cells.map((text, c) =>
        was && row && row.cells[c] !== was.cells[c] ? (row.cells[c] ?? text) : text,
      );
      // The same row, so that its field keeps the caret.
      return Object.assign(row ?? { id }, { id, cells: merged });
    });
  }

  /** One edit is out at a time, and each sends the table as it is typed by then. Says whether it changed the rules. */
  commit(): Promise<boolean> {
    this.sending++;
    underWay.add(this.key);
    const done = this.queue
      .then(() => this.send())
      .finally(() => --this.sending === 0 && underWay.delete(this.key));
    this.queue = done;
    return done;
  }

  discard(): void {
    unsaved.delete(this.key);
    this.rows = rowsOf(this.table);
  }

  private async send(): Promise<boolean> {
    const { places } = this;
    const sent = this.rows
      .filter((_, index) => places.includes(index))
      .map((row) => ({ row, cells: [...row.cells] }));
    const result = await store.send('rules.edit', {
      table: this.table.name,
      rows: sent.map(({ row: { id }, cells }) => ({ id, cells })),
    });
    if (!result.ok && result.reason !== NO_CHANGE) {
      unsaved.set(this.key, {
        reason: result.reason,
        cell: result.cell && { ...result.cell, row: places[result.cell.row] ?? 0 },
      });
      return false;
    }
    unsaved.delete(this.key);
    const table = (await ask('rules.tables', {}))?.find(({ name }) => name === this.table.name);
    if (!table) return result.ok;
    this.table = table;
    // The rows that were sent get their ids, and each cell that has not been typed in since is tidied.
    const fresh = rowsOf(table);
    sent.forEach(({ row, cells }, r) => {
      row.id = fresh[r]?.id ?? null;
      row.cells = row.cells.map((text, c) => (text === cells[c] ? (fresh[r]?.cells[c] ?? text) : text));
    });
    return result.ok;
  }
}

const edits: Partial<Record<string, TableEdit>> = {};

export const editOf = (campaignId: string, table: RulesTable): TableEdit =>
  untrack(() => (edits[keyOf(campaignId, table)] ??= new TableEdit(campaignId, table)));

/** Drops what was typed into these tables and refused. */
export const discardEdits = (campaignId: string, names: string[]): void =>
  names.forEach((name) => edits[keyOf(campaignId, { name })]?.discard());
