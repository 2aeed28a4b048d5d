<script lang="ts">
  import { partition } from 'es-toolkit';
  import { dice, exactPercent, joined, list, namesOf, percent, thaums } from '#shared/format/text';
  import type { WellspringQuote } from '#shared/views/wellspring';
  import OddsLayout from '../../../cast/fields/OddsLayout.svelte';
  import { perform } from '../../../client/actions';
  import { getTable } from '../../../client/table';

  let { quote }: { quote: WellspringQuote } = $props();

  const table = getTable();

  const { odds, backlash, payment, cost, price, pool } = $derived(quote);
  // The line may be cut short, so the party and its friends come first.
  const [friends, others] = $derived(partition(quote.inside, ({ id }) => table.stanceOf(id) === 'friend'));
  const nothingAtStake = $derived(friends.length > 0 ? 'No Slippage at stake' : 'No Harm at stake');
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

{#if quote.inside.length > 0}
  <p class="small clip" title={list(namesOf([...friends, ...others]))}>
    <span class="muted">Also inside it:</span>
    <b class="bad">{namesOf(friends).join(', ')}</b>{friends.length > 0 && others.length > 0
      ? ', '
      : ''}{namesOf(others).join(', ')}
  </p>
{/if}
<OddsLayout>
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
        {ifSevere || nothingAtStake}.
      </span>{/if}
    {#if payment.overdraw > 0}<button type="button" class="compact" onclick={() => perform('plan')}>
        What can I do?
      </button>{/if}
  {/if}
</OddsLayout>
