<script lang="ts">
  import { percent } from '#shared/format';
  import type { WellspringQuote } from '#shared/views/wellspring';
  import Meter from '../../../ui/Meter.svelte';
  import Term from '../../../ui/Term.svelte';

  let { quote }: { quote: WellspringQuote } = $props();
  const { odds, backlash, payment } = $derived(quote);
</script>

<div class="stack tight" role="group" aria-label="Odds">
  <Meter
    parts={[
      [odds.success, 'good'],
      [odds.partial, 'flame'],
      [odds.failure, 'bad'],
    ]}
  />
  <p class="row figure">
    <span class="good">{percent(odds.success)} success</span>
    {#if odds.partial > 0}<span class="mixed">{percent(odds.partial)} partial</span>{/if}
    <span class="bad">{percent(odds.failure)} failure</span>
  </p>
  <p class="small muted">
    <Term name="Slippage" text="Slippage:" />
    {#if payment.overdraw > 0}<b class="bad">{payment.overdraw} Harm for certain.</b>{/if}
    {#if backlash.harm > 0 && backlash.chance > 0}
      <b class="bad">{backlash.harm} Harm at stake, {percent(backlash.chance)} likely.</b>
    {:else if backlash.harm > 0}
      {backlash.harm} Harm only if you rule it Severe.
    {:else if payment.overdraw === 0}
      no Harm at stake.
    {/if}
  </p>
</div>

<style>
  .row {
    justify-content: space-between;
  }
</style>
