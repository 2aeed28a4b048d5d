<script lang="ts">
  import { dice, joined, percent, thaums } from '#shared/format';
  import type { WellspringQuote } from '#shared/views/wellspring';
  import { perform } from '../../../client/actions';
  import Meter from '../../../ui/Meter.svelte';
  import Term from '../../../ui/Term.svelte';

  let { quote }: { quote: WellspringQuote } = $props();

  const { odds, backlash, payment, cost, price, pool } = $derived(quote);
  const drawn = $derived((cost ?? 0) - payment.paid - payment.overdraw);
</script>

<div class="stack" role="group" aria-label="Odds">
  <div class="row">
    <output class="figure" aria-label="Total cost">{cost === null ? 'No price' : thaums(cost)}</output>
    <span class="grow small muted">
      {joined(
        [
          drawn > 0 && `${drawn} from Sources`,
          payment.paid && `${payment.paid} of own ${payment.before}`,
          cost !== null &&
            price.computed !== null &&
            cost !== price.computed &&
            `the tables say ${price.computed}`,
        ],
        ', ',
      )}
    </span>
    <span class="small muted"><Term name="Cost" /></span>
  </div>
  <Meter
    parts={[
      [odds.success, 'good'],
      [odds.partial, 'flame'],
      [odds.failure, 'bad'],
    ]}
  />
  <p class="row figure small">
    <b>{dice(pool.dice)}</b>
    <span class="good">{percent(odds.success)} success</span>
    {#if odds.partial > 0}<span class="mixed">{percent(odds.partial)} partial</span>{/if}
    <span class="bad">{percent(odds.failure)} failure</span>
  </p>
  <p class="small muted" hidden={cost === null}>
    <Term name="Slippage" text="Worst case:" />
    {#if payment.overdraw > 0}<b class="bad">{payment.overdraw} Harm for certain.</b>{/if}
    {#if backlash.harm > 0 && backlash.chance > 0}
      <b class="bad">{backlash.harm} Harm on a failure, {percent(backlash.chance)} likely.</b>
    {:else if backlash.harm > 0}
      {payment.overdraw > 0 ? `${backlash.harm} more` : `no Harm from the dice, and ${backlash.harm}`} if you call
      a Severe Complication.
    {:else if payment.overdraw === 0}
      no Harm.
    {/if}
    {#if payment.overdraw > 0}<button type="button" class="compact" onclick={() => perform('plan')}>
        What can I do?
      </button>{/if}
  </p>
</div>

<style>
  .stack {
    gap: 0.2rem;
  }
  output {
    font-size: 1.45rem;
    font-weight: 680;
    line-height: 1.2;
  }
</style>
