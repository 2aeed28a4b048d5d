<script lang="ts">
  import { poolScore } from '#shared/format/spell';
  import type { RolledPool } from '#shared/views/ledger';

  /** With more dice than fit a row, only the successes are given. */
  const MOST_FACES = 7;

  let { pools }: { pools: RolledPool[] } = $props();

  const fit = $derived(pools.reduce((sum, { dice }) => sum + dice, 0) <= MOST_FACES);
  const scores = $derived(pools.map((pool) => `${pool.label}: ${poolScore(pool)}`));
</script>

<span class="dice muted" title={scores.join('; ')}>
  {#each pools as { faces, dice, successes, hit }, index (index)}
    {#if index > 0}<span>v</span>{/if}
    {#if faces && fit}
      {#each faces as face, place (place)}<i class={{ isHit: face >= hit }}>{face}</i>{/each}
    {:else}
      <span>{successes} of {dice}</span>
    {/if}
  {/each}
</span>

<style>
  .dice {
    display: flex;
    align-items: center;
    gap: 2px;
    overflow: hidden;
    white-space: nowrap;
  }
  .dice > span:not(:first-child) {
    margin-left: 2px;
  }
  i {
    flex: none;
    width: 1.27rem;
    border-radius: 0.22rem;
    background: var(--raised);
    font-size: 0.82rem;
    font-style: normal;
    line-height: 1.27rem;
    text-align: center;
  }
  .isHit {
    color: var(--ground);
    background: var(--good);
    font-weight: 700;
  }
</style>
