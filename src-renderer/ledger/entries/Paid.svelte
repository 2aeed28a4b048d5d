<script lang="ts">
  import { list, namesOf } from '#shared/format/text';
  import type { System } from '#shared/model/basics';
  import type { Glance } from '#shared/views/ledger';
  import { SYSTEMS } from '../../systems';

  /** A spell that costs more than this has a bar of the same width in place of pips. */
  const MOST_PIPS = 6;

  let { spell, system }: { spell: Glance; system: System | null } = $props();

  const { price, shares } = $derived(spell);
  const total = $derived(shares.reduce((sum, { amount }) => sum + amount, 0));
  /** The Wellspring pays whatever nothing else does, so it is named only when it paid alone. */
  const payers = $derived(
    shares.length === 1
      ? namesOf(shares)
      : shares
          .filter(({ tone }) => tone !== 'well')
          .map(({ name, amount, tone }) => `${amount} ${tone === 'bad' ? '' : 'from '}${name}`),
  );
</script>

<span class="row" title={list(shares.map(({ name, amount }) => `${name} ${amount}`))}>
  {#if shares.length === 0}
    <span class={['clip', system && SYSTEMS[system].tone]}>{price}</span>
  {:else}
    <b class="figure">{price}</b>
    <span class={['pips', { isBar: total > MOST_PIPS }]} style:--pips={Math.min(total, MOST_PIPS)}>
      {#each shares as { amount, tone }, index (index)}<i class={tone} style:flex={amount}></i>{/each}
    </span>
    <span class="clip muted small payers">{payers.join(', ')}</span>
  {/if}
</span>

<style>
  .row {
    gap: 0.45rem;
    min-width: 0;
  }
  .pips {
    display: flex;
    flex: none;
    width: calc(var(--pips) * 10px);
    height: 8px;
  }
  .pips:not(.isBar) {
    mask: repeating-linear-gradient(90deg, black 0 8px, transparent 8px 10px);
  }
  .isBar {
    gap: 2px;
  }
  i {
    background: currentColor;
  }
</style>
