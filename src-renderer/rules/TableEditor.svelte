<script lang="ts">
  import { tick, untrack } from 'svelte';
  import type { Field, RulesTable } from '#shared/views/rules';
  import { notify } from '../client/notices.svelte';
  import { unsaved, type EditedRow } from '../client/refused-tables';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { dialogs } from '../ui/dialogs.svelte';
  import DraftNote from '../ui/drafts/DraftNote.svelte';
  import Mark from '../ui/Mark.svelte';
  import Remove from '../ui/Remove.svelte';
  import PasteDialog from './PasteDialog.svelte';
  import { editOf } from './table-edit.svelte';

  let { table }: { table: RulesTable } = $props();

  const edit = editOf(
    getTable().view.id,
    untrack(() => table),
  );
  const { rows, places } = $derived(edit);
  const problem = $derived(unsaved.get(edit.key));
  let root = $state<HTMLElement>();

  $effect.pre(() => {
    const fresh = table;
    untrack(() => edit.follow(fresh));
  });

  const blankRow = (): EditedRow => ({
    id: null,
    cells: table.fields.map(({ choices }) => choices?.[0] ?? ''),
  });

  const commit = (): Promise<boolean> => edit.commit();

  async function insert(at: number): Promise<void> {
    rows.splice(at, 0, blankRow());
    await tick();
    root?.querySelectorAll('tbody tr.cells')[at]?.querySelector('input')?.focus();
  }

  async function remove(at: number): Promise<void> {
    rows.splice(at, 1);
    const step = (await commit()) && store.snapshot?.campaign?.table.undo;
    if (step) notify('The row was removed.', 'plain', step.id);
  }

  /** A paste on a choice may be sent to the page and not to the choice, so the focus says where it was meant for. */
  function cellOf({ target }: ClipboardEvent): HTMLElement | null {
    const element = target instanceof HTMLInputElement ? target : document.activeElement;
    return root?.contains(element) ? (element?.closest<HTMLElement>('.cell') ?? null) : null;
  }

  function paste(event: ClipboardEvent): void {
    const into = cellOf(event);
    const text = event.clipboardData?.getData('text').replace(/[\r\n]+$/, '') ?? '';
    if (!into || table.shape === 'settings' || !/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    const take = (pasted: EditedRow[]): void => {
      edit.rows = pasted;
      void commit();
    };
    dialogs.open(PasteDialog, {
      table,
      rows: $state.snapshot(rows),
      blank: blankRow(),
      text,
      row: Number(into.dataset.row),
      column: Number(into.dataset.column),
      take,
    });
  }

  const wrong = (row: number, { key }: Field): boolean =>
    problem?.cell?.row === row && problem.cell.column === key;
</script>

<svelte:document onpastecapture={paste} />

{#snippet cell(row: EditedRow, r: number, field: Field, c: number)}
  {const label = $derived(table.shape === 'settings' ? field.label : `${field.label}, row ${r + 1}`)}
  {const original = $derived(table.rows[places.indexOf(r)]?.cells[c])}
  <div class={['cell', { narrow: field.narrow && table.shape !== 'settings' }]} data-row={r} data-column={c}>
    {#if field.choices}
      <select aria-label={label} bind:value={row.cells[c]} onchange={commit}>
        {#each field.choices as choice (choice)}<option>{choice}</option>{/each}
      </select>
    {:else}
      <input
        aria-label={label}
        aria-invalid={wrong(r, field)}
        bind:value={row.cells[c]}
        autocomplete="off"
        onchange={commit}
      />
    {/if}
    {#if original?.text && original.text === row.cells[c]}<Mark provenance={original.mark} />{/if}
  </div>
{/snippet}

{#snippet refusal(span: number)}
  <tr><td colspan={span} class="bad"><p role="alert">Not saved yet. {problem?.reason}</p></td></tr>
{/snippet}

<div class="row head">
  <div class="grow">
    <h2 class="title">{table.title}</h2>
    <p class="muted">{table.help}</p>
  </div>
  {#if problem}<button onclick={() => edit.discard()}>Discard what is not saved</button>{/if}
  <button disabled={!table.edited} onclick={() => edit.reset()}> Reset this table </button>
</div>
{#if edit.isRestored}<DraftNote use={commit} discard={() => edit.discard()} />{/if}
<table bind:this={root} class={{ wide: table.fields.length > 3 && table.shape !== 'settings' }}>
  {#if table.shape === 'settings'}
    <tbody>
      {#each table.fields as field, c (field.key)}
        <tr>
          <th scope="row">{field.label}</th><td class="setting">
            {#if rows[0]}{@render cell(rows[0], 0, field, c)}{/if}
          </td>
        </tr>
        {#if wrong(0, field)}{@render refusal(2)}{/if}
      {/each}
    </tbody>
  {:else}
    <thead>
      <tr>
        {#each table.fields as { key, label } (key)}<th class="muted small">{label}</th>{/each}<th>
          <span class="unseen">Row</span>
        </th>
      </tr>
    </thead>
    <tbody>
      {#each rows as row, r (row)}
        <tr class="cells">
          {#each table.fields as field, c (field.key)}<td>{@render cell(row, r, field, c)}</td>{/each}
          <td class="figure">
            {#if table.shape === 'rows'}
              <button
                class="quiet compact icon muted"
                tabindex="-1"
                aria-label="Insert a row above row {r + 1}"
                title="Insert a row above"
                onclick={() => insert(r)}
              >
                +
              </button>
              <Remove label="Remove row {r + 1}" onclick={() => remove(r)} />
            {/if}
          </td>
        </tr>
        {#if problem?.cell?.row === r}{@render refusal(table.fields.length + 1)}{/if}
      {/each}
    </tbody>
  {/if}
</table>
{#if problem && !problem.cell}<p class="bad" role="alert">Not saved yet. {problem.reason}</p>{/if}
{#each table.missed as line (line)}<p class="fire" role="status">{line}</p>{/each}
{#if table.shape === 'rows'}
  <div class="row">
    <button onclick={() => insert(rows.length)}>Add a row</button><span class="muted small">
      Or paste rows from a spreadsheet into any cell.
    </span>
  </div>
{:else if table.shape === 'fixed'}
  <p class="muted small">You can paste rows from a spreadsheet into any cell.</p>
{/if}

<style>
  h2 {
    font-size: 2.1rem;
  }
  table {
    align-self: flex-start;
    max-width: 100%;
    border-spacing: 0;
  }
  th {
    padding: 0 1.5rem 0.15rem 0.1rem;
    font-weight: inherit;
    text-align: left;
    overflow-wrap: normal;
  }
  td {
    padding: 0.12rem 0.35rem 0.12rem 0;
  }
  td.figure > :global(*) {
    vertical-align: middle;
  }
  .cell {
    display: flex;
    align-items: center;
    width: 16rem;
    padding-right: 0.3rem;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--field);
  }
  .cell:focus-within {
    outline: 2px solid var(--fire);
    outline-offset: -1px;
  }
  .cell:has([aria-invalid='true']) {
    border-color: var(--bad);
  }
  .narrow {
    width: 8rem;
  }
  .setting .cell {
    width: 23rem;
  }
  .wide {
    width: 100%;
    font-size: 0.92rem;
  }
  .wide th {
    padding-right: 0;
  }
  .wide .cell {
    position: relative;
    width: auto;
    min-width: 9.5rem;
    margin-top: 0.5rem;
  }
  .wide :global(.tag) {
    position: absolute;
    top: -0.6rem;
    right: 0.3rem;
    background: var(--ground);
    line-height: 1.25;
  }
  .wide .narrow {
    min-width: 5.2rem;
  }
  .cell > :is(input, select) {
    flex: 1;
    width: 0;
    padding-right: 0;
    border: 0;
    outline: 0;
  }
</style>
