<script lang="ts">
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import { asName, list, plural } from '#shared/format';
  import { LIMITS } from '#shared/limits';
  import { refuse, type Result } from '#shared/result';
  import type { RulesTable } from '#shared/views/rules';
  import type { EditedRow } from '../client/refused-tables';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { matchColumns, remapped } from './paste/columns';
  import { pastedRows } from './paste/rows';
  import { bodyOf, filled, readSheet } from './paste/sheet';

  const MOST_ROWS_SHOWN = 100;
  const MOST_LINES_NAMED = 3;

  interface Props {
    table: RulesTable;
    rows: EditedRow[];
    blank: EditedRow;
    /** Cells from a spreadsheet, and the cell that they were pasted into. */
    text: string;
    row: number;
    column: number;
    take: (rows: EditedRow[]) => void;
  }

  const props: Props = $props();
  const { table, rows, blank, text, row, column, take } = untrack(() => props);

  const sheet = readSheet(text, table);
  const names = rows.map(({ cells }) => cells[0] ?? '');
  let headed = $state(sheet.headings !== 'unlikely');
  let replacing = $state(true);

  const pasted = $derived(bodyOf(sheet, headed, table));
  const matched = $derived(matchColumns(pasted, table, names, column));
  let mapping = $derived(matched.mapping);
  // Cells without names have nothing to make rows of.
  const mayReplace = $derived(table.shape === 'rows' && mapping.includes(0));
  const result = $derived(
    pastedRows(pasted, mapping, { table, rows, blank, from: mayReplace && replacing ? null : row }),
  );

  const quoted = (cell: string): string => `“${asName(cell)}”`;
  const columnName = (index: number): string => asName(pasted.headings[index] || `Column ${index + 1}`);
  const firstCell = (index: number): string => pasted.body.find((line) => line[index])?.[index] ?? '';

  const doubt = $derived.by(() => {
    if (matched.unknown.length === 0) return '';
    if (!headed) return 'No headings were found, so the columns are taken in order. Check where each goes.';
    const unknown = matched.unknown.map((index) => quoted(columnName(index)));
    return `Check where ${list(unknown)} should go: no column of this table was matched.`;
  });
  const leftOut = $derived.by(() => {
    const lines = [...pasted.skipped, ...result.unplaced].filter((line) => line.some(Boolean));
    const shown = lines.slice(0, MOST_LINES_NAMED).map((line) => quoted(filled(line).join(', ')));
    return lines.length > shown.length ? [...shown, `${lines.length - shown.length} more`] : shown;
  });
  const unfilled = $derived(
    table.fields.filter((_, index) => !mapping.includes(index)).map(({ label }) => label),
  );

  async function submit(): Promise<Result<unknown>> {
    if (pasted.body.length === result.unplaced.length)
      refuse('There are no rows to use. Copy the rows as well as their headings.');
    if (mapping.every((field) => field === null)) refuse('Choose where at least one column goes.');
    if (dequal(result.rows, rows)) refuse('That would change nothing. Check where each column goes.');
    take(result.rows);
    return { ok: true, value: null };
  }
</script>

<Dialog
  draft="paste {table.name} {props.column} {props.text.slice(0, LIMITS.name)}"
  title="Paste into {table.title}"
  action="Use these rows"
  width={46}
  {submit}
>
  <div class="wrap">
    {#if mayReplace}<Choice
        label="The pasted rows"
        bind:value={replacing}
        options={[
          [true, 'Replace the table'],
          [false, `Write over from row ${row + 1}`],
        ]}
      />{/if}
    {#if sheet.headings !== 'certain'}
      <label class="check">
        <input type="checkbox" bind:checked={headed} />The first line is headings
      </label>
    {/if}
  </div>
  <fieldset>
    <legend class="caption">Where each column goes</legend>
    {#each mapping as field, index (index)}
      {#if pasted.headings[index] || firstCell(index)}
        <label class="stack tight">
          <span class="clip small">
            <b class={{ fire: matched.unknown.includes(index) }}>{columnName(index)}</b>
            <span class="muted">· {firstCell(index)}</span>
          </span>
          <select
            aria-label="Where {columnName(index)} goes"
            bind:value={() => field, (chosen) => (mapping = remapped(mapping, index, chosen))}
          >
            {#each table.fields as { key, label }, place (key)}<option value={place}>{label}</option>{/each}
            <option value={null}>Leave out</option>
          </select>
        </label>
      {/if}
    {/each}
  </fieldset>
  {#if doubt}<p class="fire" role="status">{doubt}</p>{/if}
  {#if leftOut.length > 0}<p class="fire">Left out, as no row of this table: {list(leftOut)}.</p>{/if}
  <table>
    <thead>
      <tr>
        {#each table.fields as { key, label } (key)}<th class="muted small">{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each result.rows.slice(0, MOST_ROWS_SHOWN) as { cells }, r (r)}<tr>
          {#each cells as cell, c (c)}<td>{cell}</td>{/each}
        </tr>{/each}
    </tbody>
  </table>
  <p class="muted">
    The table has {plural(rows.length, 'row')}, and will have {result.rows.length}.
    {#if result.rows.length > MOST_ROWS_SHOWN}The first {MOST_ROWS_SHOWN} are shown.{/if}
    {#if unfilled.length > 0}Rows that it has already keep their {list(unfilled)}.{/if}
  </p>
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(10rem, 1fr));
    gap: 0.5rem;
  }
  legend {
    margin-bottom: 0.3rem;
  }
  th,
  td {
    padding: 0.15rem 0.8rem 0.15rem 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
    overflow-wrap: break-word;
  }
</style>
