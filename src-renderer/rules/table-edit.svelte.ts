import { dequal } from 'dequal';
import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import { z } from 'zod';
import type { EditedRow } from '#shared/calls/rules';
import { Id } from '#shared/model/basics';
import { Queue } from '#shared/queue';
import { NO_CHANGE } from '#shared/result';
import type { RulesTable } from '#shared/views/rules';
import { keyOf, underWay, unsaved } from '../client/refused-tables';
import { ask, store } from '../client/store.svelte';
import { perCampaign } from '../client/table';
import { FormDraft } from '../ui/drafts/form-draft';
import { rebase } from '../ui/drafts/rebase';
import { getDrafts } from '../ui/drafts/store.svelte';
import { isBlank } from './paste/rows';

const rowsOf = ({ rows }: RulesTable): EditedRow[] =>
  rows.map(({ id, cells }) => ({ id, cells: cells.map(({ text }) => text) }));

/** Each cell that has not been typed in since it was `before` takes its `fresh` text. */
const refreshed = (cells: string[], before: string[] = [], fresh: string[] = []): string[] =>
  cells.map((text, index) => (text === before[index] ? (fresh[index] ?? text) : text));

const idsOf = (rows: EditedRow[]): EditedRow['id'][] => rows.map(({ id }) => id);

const Rows = z.array(z.object({ id: Id.nullable(), cells: z.array(z.string()) }));

/** `was` is the table as it stood when the rows were typed, and `columns` are the keys of its fields then. */
const Values = z.object({
  columns: z.array(z.string()).optional(),
  was: Rows,
  rows: Rows,
  problem: z
    .object({ reason: z.string(), cell: z.object({ row: z.int(), column: z.string() }).optional() })
    .optional(),
});
type Values = z.infer<typeof Values>;

const columnsOf = ({ fields }: RulesTable): string[] => fields.map(({ key }) => key);

/** What was kept, if it is a draft of a table of this shape. */
function draftFor(table: RulesTable, kept: unknown): Values | undefined {
  const draft = Values.safeParse(kept).data;
  if (!draft) return undefined;
  const hasColumns =
    dequal(draft.columns ?? columnsOf(table), columnsOf(table)) &&
    [...draft.was, ...draft.rows].every(({ cells }) => cells.length === table.fields.length);
  const hasRows = table.shape === 'rows' || draft.rows.length === table.rows.length;
  return hasColumns && hasRows ? draft : undefined;
}

/** One table of the rules as it is typed. It outlasts its editor, so that edits still on their way are not lost. */
class TableEdit {
  /** The rows as typed, which the rules may refuse. All of them are sent after each cell is changed. */
  rows = $state<EditedRow[]>([]);
  readonly key: string;
  /** Whether the rows are a draft from before, which has not been sent. */
  isRestored = $state(false);
  /** The table as the campaign last had it. */
  private table: RulesTable;
  /** Each row's index in `table`. A new row has none. */
  private readonly origins = new SvelteMap<EditedRow, number>();
  /** How many edits are on their way. Until all are answered, what is typed is newer than what is kept. */
  private sending = 0;
  private readonly queue = new Queue();

  constructor(
    campaignId: string,
    table: RulesTable,
    private readonly kept: FormDraft<Values>,
  ) {
    const draft = draftFor(table, kept.values);
    const fresh = rowsOf(table);
    this.key = keyOf(campaignId, table);
    this.table = table;
    this.isRestored = !!draft && !draft.problem;
    if (draft?.problem) unsaved.set(this.key, draft.problem);
    else unsaved.delete(this.key);
    // Cells are carried over one by one only while the table has the same rows.
    const hasSameRows =
      draft && dequal(idsOf(draft.was), idsOf(fresh)) && dequal(idsOf(draft.rows), idsOf(fresh));
    this.rows = hasSameRows ? rebase(draft.was, draft.rows, fresh) : (draft?.rows ?? fresh);
    for (const [place, row] of this.rows.entries()) {
      // Rows of distances and times have no ids, and so are known only by their places.
      const byId = row.id === null ? -1 : idsOf(fresh).indexOf(row.id);
      this.origins.set(row, !draft || hasSameRows ? place : byId);
    }
  }

  /** Keeps what is typed and is not yet in the rules. */
  keep(): void {
    const was = rowsOf(this.table);
    const rows = $state.snapshot(this.rows);
    const counted = this.places.map((place) => rows[place]);
    const values = { columns: columnsOf(this.table), was, rows, problem: unsaved.get(this.key) };
    this.kept.keep(dequal(counted, was) ? undefined : values);
  }

  /** The indexes of the rows to send, which are those with something typed in them. */
  get places(): number[] {
    const { table } = this;
    return this.rows.flatMap((row, index) => (table.shape === 'rows' && isBlank(row, table) ? [] : [index]));
  }

  /** Where a row is in the table as it was saved, or -1 if it is new. */
  originOf(row: EditedRow): number {
    return this.origins.get(row) ?? -1;
  }

  /** Takes in a change from elsewhere. What has been typed stands over it, unless rows have come, gone or moved there. */
  follow(table: RulesTable): void {
    if (this.sending > 0) return;
    const before = rowsOf(this.table);
    const fresh = rowsOf(table);
    this.table = table;
    if (before.length !== fresh.length || before.some(({ id }, index) => id !== fresh[index]?.id))
      return this.discard();
    for (const row of this.rows) {
      const place = this.originOf(row);
      row.cells = refreshed(row.cells, before[place]?.cells, fresh[place]?.cells);
    }
  }

  /** Sends the rows as they are once earlier edits have been answered. Resolves to whether the rules changed. */
  commit(): Promise<boolean> {
    return this.inTurn(() => this.send());
  }

  reset(): Promise<boolean> {
    return this.inTurn(async () => {
      const isDone = await store.run('rules.reset', { table: this.table.name });
      await this.fetch();
      this.discard();
      return isDone;
    });
  }

  discard(): void {
    unsaved.delete(this.key);
    this.kept.discard();
    this.isRestored = false;
    this.rows = rowsOf(this.table);
    this.origins.clear();
    this.rows.forEach((row, place) => this.origins.set(row, place));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.sending++;
    underWay.add(this.key);
    return this.queue.run(work).finally(() => {
      this.sending--;
      if (this.sending === 0) underWay.delete(this.key);
    });
  }

  private async fetch(): Promise<void> {
    this.table = (await ask('rules.tables', {}))?.find(({ name }) => name === this.table.name) ?? this.table;
  }

  private async send(): Promise<boolean> {
    const { places } = this;
    this.isRestored = false;
    const sent = this.rows
      .filter((_, index) => places.includes(index))
      .map((row) => ({ row, cells: [...row.cells] }));
    const result = await store.send('rules.edit', {
      table: this.table.name,
      rows: sent.map(({ row: { id }, cells }) => ({ id, cells })),
      others: [],
    });
    if (!result.ok && result.reason !== NO_CHANGE) {
      unsaved.set(this.key, {
        reason: result.reason,
        cell: result.cell && { ...result.cell, row: places[result.cell.row] ?? 0 },
      });
      return false;
    }
    unsaved.delete(this.key);
    await this.fetch();
    const fresh = rowsOf(this.table);
    sent.forEach(({ row, cells }, place) => {
      row.id = fresh[place]?.id ?? null;
      row.cells = refreshed(row.cells, cells, fresh[place]?.cells);
      this.origins.set(row, place);
    });
    this.keep();
    return result.ok;
  }
}

const getEdits = perCampaign((): Partial<Record<string, TableEdit>> => ({}));

export const tableForm = (name: string): string => `rules-table ${name}`;

/**
 * A table's edit. Like the two functions below, it reads Svelte's context, so call it while a component is
 * starting.
 */
export function editOf(campaignId: string, table: RulesTable): TableEdit {
  const kept = new FormDraft<Values>(getDrafts(), tableForm(table.name), true);
  const edit = untrack(() => (getEdits()[table.name] ??= new TableEdit(campaignId, table, kept)));
  $effect(() => edit.keep());
  return edit;
}

/** Returns a function that gives a table's rows as they are typed. */
export function typedRowsReader(): (table: RulesTable) => EditedRow[] {
  const edits = getEdits();
  return (table) => untrack(() => $state.snapshot(edits[table.name]?.rows)) ?? rowsOf(table);
}

/** Returns a function that drops whatever was typed into the named tables and is not yet in the rules. */
export function editDiscarder(): (names: string[]) => void {
  const edits = getEdits();
  const drafts = getDrafts();
  return (names) =>
    names.forEach((name) => {
      edits[name]?.discard();
      drafts.discard(tableForm(name));
    });
}
