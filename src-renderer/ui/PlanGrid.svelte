<script lang="ts">
  import type { PlanGrid as Grid, PlanCell } from '#shared/views/plan';

  /** Without `take` it is only to be read. */
  let { grid, take }: { grid: Grid; take?: (cell: PlanCell) => unknown } = $props();
</script>

{#snippet figures({ text, mark }: PlanCell)}{text}{#if mark}<span>{mark}</span>{/if}{/snippet}

<table>
  <thead>
    <tr>
      <td></td>{#each grid.columns as column, index (index)}<th scope="col" class="muted figure">
          {column}
        </th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each grid.rows as { label, cells }, row (row)}
      <tr>
        <th scope="row" class="muted clip">{label}</th>
        {#each cells as cell, column (column)}
          <td class={['figure', cell.tone !== 'plain' && cell.tone, { current: cell.current }]}>
            {#if take && cell.change}
              <button
                aria-label={cell.label}
                title={cell.label}
                aria-current={cell.current}
                onclick={() => take(cell)}
              >
                {@render figures(cell)}
              </button>
            {:else}{@render figures(cell)}{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
  <caption class="muted">{grid.legend}</caption>
</table>

<style>
  table {
    width: 100%;
    border-spacing: 1px;
    font-size: var(--small);
  }
  th {
    font-weight: 500;
  }
  tbody th {
    max-width: 9rem;
    padding-right: 0.3rem;
    text-align: left;
  }
  tbody td {
    padding: 0;
    border-radius: 0.25rem;
    background: color-mix(in srgb, currentColor 7%, transparent);
    text-align: center;
  }
  button {
    gap: 0;
    width: 100%;
    min-height: 24px;
    padding: 0;
    border: 0;
    border-radius: inherit;
    background: none;
  }
  span {
    margin-left: 0.25em;
    font-size: 0.82em;
  }
  .current {
    box-shadow: inset 0 0 0 2px var(--ink);
  }
  caption {
    caption-side: bottom;
    white-space: pre-wrap;
  }
</style>
