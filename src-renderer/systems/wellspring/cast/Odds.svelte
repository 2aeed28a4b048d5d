<script lang="ts">
  import { dice, exactPercent, joined, list, namesOf, percent, thaums } from '#shared/format';
  import type { WellspringQuote } from '#shared/views/wellspring';
  import Figures from '../../../cast/fields/Figures.svelte';
  import { perform } from '../../../client/actions';

  let { quote }: { quote: WellspringQuote } = $props();

  const { odds, backlash, payment, cost, price, pool } = $derived(quote);
  const inside = $derived(list(namesOf(quote.inside)));
  const isFixed = $derived(cost !== null && price.computed !== null && cost !== price.computed);
  const working = $derived(
    `${pool.working}. Success ${exactPercent(odds.success)}, partial ${exactPercent(odds.partial)}, failure ${exactPercent(odds.failure)}.`,
  );
  const onFailure = $derived(backlash.chance > 0 ? backlash.harm : 0);
  const more = $derived(payment.overdraw > 0 ? ' more' : ' Harm');
  const danger = $derived(
    joined(
      [
        payment.overdraw > 0 && `${payment.overdraw} Harm for certain`,
        onFailure > 0 && `A failure deals ${onFailure}${more}`,
      ],
      '. ',
    ),
  );
  const ifSevere = $derived(
    backlash.harm > 0 && onFailure === 0 ? `${backlash.harm}${more} if you call a Severe Complication` : '',
  );
</script>

{#if inside}<p class="small clip" title={inside}><span class="muted">Also inside it:</span> {inside}</p>{/if}
<Figures>
  {#snippet headline()}
    <output aria-label="Total cost">{cost === null ? 'No price' : thaums(cost)}</output>
  {/snippet}
  {#snippet chances()}
    <span title={working}>
      {#if isFixed}<span class="muted small">fixed; the tables say {price.computed}</span><br />{/if}
      {dice(pool.dice)} · <b>{percent(odds.success)}</b>
      {#if odds.partial > 0}<br /><span class="muted small">{percent(odds.partial)} partial</span>{/if}
    </span>
  {/snippet}
  {#if cost !== null}
    {#if danger}<b class="bad">{danger}.</b>{/if}
    {#if !danger || ifSevere}<span class={['muted', { small: danger }]}>
        {ifSevere || 'No Harm at stake'}.
      </span>{/if}
    {#if payment.overdraw > 0}<button type="button" class="compact" onclick={() => perform('plan')}>
        What can I do?
      </button>{/if}
  {/if}
</Figures>
