<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { tick, untrack } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import type { EditedRow } from '#shared/calls/rules';
  import type { Field, RulesTable } from '#shared/views/rules';
  import { notify } from '../client/notices.svelte';
  import { unsaved } from '../client/refused-tables';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { dialogs } from '../ui/dialogs.svelte';
  import DraftNote from '../ui/drafts/DraftNote.svelte';
  import Mark from '../ui/Mark.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import Cell from './Cell.svelte';
  import { holdsFigures } from './paste/cells';
  import { blankRow } from './paste/rows';
  import PasteDialog from './PasteDialog.svelte';
  import { editOf } from './table-edit.svelte';

  /** `section` is all the tables of this table's section, as one paste may fill several. */
  let { table, section }: { table: RulesTable; section: RulesTable[] } = $props();

  const edit = editOf(
    getTable().view.id,
    untrack(() => table),
  );
  const { rows } = $derived(edit);
  const problem = $derived(unsaved.get(edit.key));
  /** A row gets its menu when it is first reached, as a page has too many to make at once. */
  const reached = new SvelteSet<EditedRow>();
  let root = $state<HTMLElement>();

  $effect.pre(() => {
    const fresh = table;
    untrack(() => edit.follow(fresh));
  });

  const commit = (): Promise<boolean> => edit.commit();

  async function insert(at: number): Promise<void> {
    rows.splice(at, 0, blankRow(table));
    await tick();
    root?.querySelector<HTMLElement>(`[data-row="${at}"] textarea`)?.focus();
  }

  function offerUndo(text: string): void {
    const step = store.snapshot?.campaign?.table.undo;
    if (step) notify(text, 'plain', step.id);
  }

  async function remove(at: number): Promise<void> {
    rows.splice(at, 1);
    root?.focus({ preventScroll: true });
    if (await commit()) offerUndo('The row was removed.');
  }

  async function reset(): Promise<void> {
    if (await edit.reset()) offerUndo(`${table.title} was reset.`);
  }

  function move(from: number, to: number): void {
    rows.splice(to, 0, ...rows.splice(from, 1));
    void commit();
  }

  function rowItems(at: number): MenuItem[][] {
    // Rows that start with a figure, such as "up to 30 ft", must stay in ascending order.
    const canMove = !table.fields.slice(0, 1).some(holdsFigures);
    const moves = [
      { label: 'Move up', to: at - 1 },
      { label: 'Move down', to: at + 1 },
    ].filter(({ to }) => canMove && rows[to]);
    return [
      [{ label: 'Insert a row above', run: () => insert(at) }],
      moves.map(({ label, to }) => ({ label, run: () => move(at, to) })),
      [{ label: 'Remove the row', run: () => remove(at) }],
    ];
  }

  const openPaste = (text: string, row = 0, column = 0): void =>
    dialogs.open(PasteDialog, { destination: { table, section, row, column }, pasted: text });

  const tableItems = $derived([
    table.shape === 'rows' ? [{ label: 'Add a row', run: () => insert(rows.length) }] : [],
    table.shape === 'settings' ? [] : [{ label: 'Paste a table…', run: () => openPaste('') }],
    table.edited ? [{ label: 'Reset this table', run: reset }] : [],
  ]);

  function paste(event: ClipboardEvent): void {
    // A paste on a choice may be sent to the page and not to the choice, so the focus says where it was meant for.
    const element = event.target instanceof HTMLTextAreaElement ? event.target : document.activeElement;
    const into = root?.contains(element) ? element?.closest<HTMLElement>('td[data-row]') : null;
    const text = event.clipboardData?.getData('text').replace(/[\r\n]+$/, '') ?? '';
    if (!into || !/[\t\r\n]/.test(text)) return;
    event.preventDefault();
    openPaste(text, Number(into.dataset.row), Number(into.dataset.column));
  }

  const isWrong = (row: number, { key }: Field): boolean =>
    problem?.cell?.row === row && problem.cell.column === key;
</script>

<svelte:document onpastecapture={paste} />

{#snippet cell(row: EditedRow, r: number, field: Field, c: number)}
  {const saved = $derived(table.rows[edit.originOf(row)]?.cells[c]?.text ?? '')}
  {const marks = $derived(table.marks.rows[edit.originOf(row)])}
  <Cell
    bind:text={() => row.cells[c] ?? '', (text) => (row.cells[c] = text)}
    {saved}
    {field}
    name="{table.name} {row.id ?? r} {field.key}"
    label={table.shape === 'settings' ? field.label : `${field.label}, row ${r + 1}`}
    mark={(c === 0 && marks?.row) || (saved === row.cells[c] ? marks?.cells[c] : null)}
    isWrong={isWrong(r, field)}
    isSwitch={table.shape === 'settings'}
    {commit}
  />
{/snippet}

{#snippet refusal()}
  <div class="wrap refusal">
    <p class="bad small" role="alert">Not saved yet. {problem?.reason}</p>
    <button class="compact" onclick={() => edit.discard()}>Discard what is not saved</button>
  </div>
{/snippet}

<div class="editor" role="group" aria-label={table.title} tabindex="-1" bind:this={root}>
  <div class="row head">
    <h4 class="title">{table.title}</h4>
    <Mark provenance={table.marks.table} />
    <span class="grow"></span>
    {#if tableItems.flat().length > 0}
      <Menu groups={tableItems} label="Actions for {table.title}" class="quiet compact icon muted">
        <Ellipsis size={16} />
      </Menu>
    {/if}
  </div>
  {#if edit.isRestored}<DraftNote use={commit} discard={() => edit.discard()} />{/if}
  <table class={[table.shape, { few: table.fields.length <= 3 }]}>
    {#if table.shape === 'settings'}
      <tbody>
        {#each table.fields as field, c (field.key)}
          <tr>
            <th scope="row" class="muted">{field.label}</th>
            <td tabindex="-1">
              {#if rows[0]}{@render cell(rows[0], 0, field, c)}{/if}
            </td>
          </tr>
          {#if isWrong(0, field)}<tr><td colspan="2">{@render refusal()}</td></tr>{/if}
        {/each}
      </tbody>
    {:else}
      <thead>
        <tr>
          {#each table.fields as { key, label, holds }, c (key)}
            {const mark = $derived(table.marks.columns[c])}
            <th class={['caption', { narrow: holds === 'word' }]}>
              {label}
              {#if mark}<Mark provenance={mark} />{/if}
            </th>
          {/each}
          <th class="actions"><span class="unseen">Actions</span></th>
        </tr>
      </thead>
      <tbody>
        {#each rows as row, r (row)}
          <tr onpointerenter={() => reached.add(row)} onfocusin={() => reached.add(row)}>
            {#each table.fields as field, c (field.key)}
              <td tabindex="-1" data-row={r} data-column={c}>
                {@render cell(row, r, field, c)}
              </td>
            {/each}
            <td class="actions">
              {#if table.shape === 'rows' && reached.has(row)}
                <Menu groups={rowItems(r)} label="Actions for row {r + 1}" class="quiet compact icon muted">
                  <Ellipsis size={14} />
                </Menu>
              {/if}
            </td>
          </tr>
          {#if problem?.cell?.row === r}
            <tr><td colspan={table.fields.length + 1}>{@render refusal()}</td></tr>
          {/if}
        {/each}
      </tbody>
    {/if}
  </table>
  {#if problem && !rows[problem.cell?.row ?? -1]}{@render refusal()}{/if}
  {#each table.missed as line (line)}<p class="fire small note" role="status">{line}</p>{/each}
  <p class="muted small note">{table.help}</p>
</div>

<style>
  .editor {
    position: relative;
    min-width: 0;
    overflow-x: auto;
    outline: 0;
  }
  .head,
  .note,
  .refusal,
  th {
    padding: 0.3rem 0.45rem;
  }
  .head {
    padding-right: 0;
  }
  h4 {
    margin: 0;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  /* So that the figures hold still as a name is typed or marked. */
  .few thead th:first-child {
    width: 42%;
  }
  tr {
    border-bottom: 1px solid var(--line);
  }
  th {
    text-align: left;
  }
  thead th {
    vertical-align: bottom;
  }
  .narrow {
    width: 15%;
  }
  td {
    padding: 0;
    outline: 0;
  }
  td:first-child {
    font-weight: 620;
  }
  .refusal {
    contain: inline-size;
    font-weight: 400;
  }
  .settings th {
    width: 27rem;
    font-weight: inherit;
  }
  .actions {
    width: 24px;
    padding: 0;
  }
  tr:not(:hover, :focus-within) .actions :global(button[aria-expanded='false']) {
    opacity: 0;
  }
</style>
