<!-- One table of a paste: where each column goes, and the rows that it would then have. -->
<script lang="ts">
  import { asName, list, plural } from '#shared/format/text';
  import type { TableReading } from '#shared/views/rules';
  import { remapped, type Mapping } from './paste/columns';
  import type { PlannedTable } from './paste/plan';

  const MOST_ROWS_SHOWN = 30;

  interface Props {
    planned: PlannedTable;
    /** What the rules make of it, once they have said. */
    reading?: TableReading;
    remap: (mapping: Mapping) => void;
    /** Given where it is one of several. */
    toggle?: () => void;
  }

  let { planned, reading, remap, toggle }: Props = $props();
  const { table, headings, lines, mapping, unknown, before, rows, isWanted } = $derived(planned);

  const columnName = (index: number): string => asName(headings[index] || `Column ${index + 1}`);
  const firstCell = (index: number): string => lines.find(({ cells }) => cells[index])?.cells[index] ?? '';

  const doubt = $derived.by(() => {
    if (unknown.length === 0) return '';
    if (unknown.every((index) => !headings[index]))
      return 'Columns with no heading are taken in order. Check where each goes.';
    const names = unknown.map((index) => `“${columnName(index)}”`);
    return `Check where ${list(names)} should go: no column of this table was matched.`;
  });
  const unfilled = $derived(
    table.fields.filter((_, index) => !mapping.includes(index)).map(({ label }) => label),
  );
  const wrong = $derived(reading?.problem?.cell);
</script>

<div class="stack part" role="group" aria-label="Pasted {table.title}">
  {#if toggle}
    <label class="check title">
      <input type="checkbox" name="wanted {table.name}" checked={isWanted} onchange={toggle} />{table.title}
    </label>
  {:else}
    <h3 class="title">{table.title}</h3>
  {/if}
  {#if isWanted}
    <fieldset>
      <legend class="unseen">Where each column goes</legend>
      {#each mapping as field, index (index)}
        {#if headings[index] || firstCell(index)}
          <label class="stack tight">
            <span class="clip small">
              <b class={{ fire: unknown.includes(index) }}>{columnName(index)}</b>
              <span class="muted">· {firstCell(index)}</span>
            </span>
            <select
              name="column {table.name} {columnName(index)}"
              aria-label="Where {columnName(index)} goes"
              bind:value={() => field, (chosen) => remap(remapped(mapping, index, chosen))}
            >
              {#each table.fields as { key, label }, place (key)}<option value={place}>{label}</option>{/each}
              <option value={null}>Leave out</option>
            </select>
          </label>
        {/if}
      {/each}
    </fieldset>
    {#if doubt}<p class="fire small" role="status">{doubt}</p>{/if}
    <table>
      <thead>
        <tr>
          {#each table.fields as { key, label } (key)}<th class="caption">{label}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows.slice(0, MOST_ROWS_SHOWN) as row, r (r)}
          <tr>
            {#each table.fields as { key, ifEmpty }, c (key)}
              {const text = $derived(reading?.cells[r]?.[c] ?? row.cells[c])}
              <td class={{ muted: !text, wrong: wrong?.row === r && wrong.column === key }}>
                {text || ifEmpty}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <p class="muted small">
      It has {plural(before.length, 'row')}, and will have {rows.length}.
      {#if rows.length > MOST_ROWS_SHOWN}The first {MOST_ROWS_SHOWN} are shown.{/if}
      {#if unfilled.length > 0}Rows that it has already keep their {list(unfilled)}.{/if}
    </p>
    {#each reading?.missed ?? [] as line (line)}<p class="fire small">{line}</p>{/each}
  {:else}
    <p class="muted">It stays as it is.</p>
  {/if}
</div>

<style>
  .part {
    flex: 1 1 16rem;
    gap: 0.4rem;
    min-width: 0;
  }
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: 0.5rem;
  }
  table {
    border-collapse: collapse;
  }
  th,
  td {
    padding: 0.12rem 0.8rem 0.12rem 0.2rem;
    border-bottom: 1px solid var(--line);
    text-align: left;
    overflow-wrap: break-word;
  }
  .wrong {
    outline: 2px solid var(--bad);
    outline-offset: -2px;
  }
</style>
