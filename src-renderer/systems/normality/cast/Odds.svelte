<script lang="ts">
  import { percent } from '#shared/format';
  import type { NormalityQuote } from '#shared/views/normality';
  import Term from '../../../ui/Term.svelte';

  let { quote }: { quote: NormalityQuote } = $props();
  const odds = $derived(quote.odds);
  const bars = $derived(odds?.bars ?? []);
  const tallest = $derived(Math.max(...bars.map(({ chance }) => chance)));
  const labelEvery = $derived(bars.length > 6 && (bars[1]?.label.length ?? 0) > 1 ? 3 : 1);
</script>

{#if odds}
  <div class="row" role="group" aria-label="Odds">
    <div class="figure">
      <p class="good">{percent(odds.success)} success</p>
      <p class="normality">{percent(odds.shaken)} <Term name="Shaken" text="shaken" /></p>
      {#if odds.bounds}
        <p class="small muted">{percent(odds.bounds.half)} over half SAN</p>
        <p class="small muted">{percent(odds.bounds.total)} over total SAN</p>
      {/if}
    </div>
    <figure class="grow">
      <div
        class="bars"
        role="img"
        aria-label={bars.map(({ label, chance }) => `${label} lingers: ${percent(chance)}`).join('; ')}
      >
        {#each bars as { label, chance }, index (label)}
          <div title="{label}: {percent(chance)}">
            <i style:height="{(chance / tallest) * 2.3}rem"></i>
            <span>{index % labelEvery === 0 ? label : '\u00a0'}</span>
          </div>
        {/each}
      </div>
      <figcaption class="small muted">Lingering: {odds.meanLingering.toFixed(1)} on average</figcaption>
    </figure>
  </div>
{/if}

<style>
  .row {
    align-items: flex-end;
    gap: 0.9rem;
  }
  .bars {
    display: flex;
    align-items: flex-end;
    justify-content: center;
    gap: 2px;
  }
  .bars div {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    max-width: 2rem;
  }
  i {
    width: 100%;
    min-height: 1px;
    border-radius: 2px 2px 0 0;
    background: var(--normality);
  }
  .bars span {
    color: var(--muted);
    font-size: 0.7rem;
    white-space: nowrap;
  }
  figcaption {
    text-align: center;
  }
</style>
