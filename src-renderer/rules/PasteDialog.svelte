<script lang="ts">
  import { untrack } from 'svelte';
  import { comparable, plural } from '#shared/format';
  import type { Result } from '#shared/result';
  import type { RulesTable } from '#shared/views/rules';
  import type { EditedRow } from '../client/refused-tables';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';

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

  const lines = text
    .split(/\r?\n/)
    .filter((line) => line.trim())
    .map((line) => line.split('\t').map((cell) => cell.trim()));
  const isHeading = (cell: string): boolean =>
    [table.title, ...table.fields.map(({ label }) => label)].some((label) =>
      [comparable(cell), `${comparable(cell)}s`].includes(comparable(label)),
    );
  let headed = $state(lines.length > 1 && !!lines[0]?.some(isHeading));
  // Cells that start in a later column have no names to make rows of.
  let replacing = $state(column === 0);

  const result = $derived.by(() => {
    const pasted = replacing ? [] : [...rows];
    lines.slice(headed ? 1 : 0).forEach((cells, down) => {
      const place = (replacing ? 0 : row) + down;
      const namesake = rows.find((each) => comparable(each.cells[0] ?? '') === comparable(cells[0] ?? ''));
      const old = (column === 0 ? namesake : rows[place]) ?? blank;
      pasted[place] = { id: old.id, cells: old.cells.map((each, index) => cells[index - column] ?? each) };
    });
    return pasted;
  });

  async function submit(): Promise<Result<unknown>> {
    take(result);
    return { ok: true, value: null };
  }
</script>

<Dialog title="Paste into {table.title}" action="Use these rows" width={46} keeps {submit}>
  <div class="wrap">
    {#if column === 0}<Choice
        label="The pasted rows"
        bind:value={replacing}
        options={[
          [true, 'Replace the table'],
          [false, `Write over from row ${row + 1}`],
        ]}
      />{/if}
    <label class="check"><input type="checkbox" bind:checked={headed} />The first line is headings</label>
  </div>
  <table>
    <thead>
      <tr>
        {#each table.fields as { key, label } (key)}<th class="muted small">{label}</th>{/each}
      </tr>
    </thead>
    <tbody>
      {#each result as { cells }, r (r)}<tr>
          {#each cells as cell, c (c)}<td>{cell}</td>{/each}
        </tr>{/each}
    </tbody>
  </table>
  <p class="muted">The table has {plural(rows.length, 'row')}, and will have {result.length}.</p>
</Dialog>

<style>
  th,
  td {
    padding: 0.15rem 0.8rem 0.15rem 0;
    border-bottom: 1px solid var(--line);
    text-align: left;
  }
</style>
