<script lang="ts">
  import { poolScore } from '#shared/format/spell';
  import { number } from '#shared/format/text';
  import type { RolledPool } from '#shared/views/ledger';

  const MOST_SHOWN = 40;
  /** Where each face has its pips, on a grid of three by three. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

  let { pool }: { pool: RolledPool } = $props();
  const faces = $derived(pool.faces?.slice(0, MOST_SHOWN) ?? []);
  const score = $derived(poolScore(pool));
</script>

<div class="wrap" role="img" aria-label="{pool.label}: {faces.join(' ')}, {score}">
  <span class="muted small">{pool.label}</span>
  {#each faces as face, index (index)}
    <svg viewBox="0 0 20 20" class={{ hit: face >= pool.hit }}>
      <rect x="0.5" y="0.5" width="19" height="19" rx="4" />
      {#each PIPS[face - 1] ?? [] as pip (pip)}
        <circle cx={5.5 + (pip % 3) * 4.5} cy={5.5 + Math.floor(pip / 3) * 4.5} r="1.6" />
      {/each}
    </svg>
  {/each}
  {#if faces.length < pool.dice}
    <span class="small">{pool.faces ? `and ${number(pool.dice - faces.length)} more: ` : ''}{score}</span>
  {/if}
</div>

<style>
  .wrap {
    gap: 0.2rem;
  }
  span:first-child {
    margin-right: 0.25rem;
  }
  svg {
    width: 1.45rem;
  }
  rect {
    fill: none;
    stroke: var(--edge);
  }
  circle {
    fill: var(--muted);
  }
  .hit rect {
    fill: var(--ink);
    stroke: var(--ink);
  }
  .hit circle {
    fill: var(--ground);
  }
</style>
