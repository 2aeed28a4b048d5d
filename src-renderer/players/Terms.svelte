<script lang="ts">
  import { joined } from '#shared/format/text';
  import { SHARE_TONES, type OfferTerms } from '#shared/views/offer';
  import Details from '../ui/Details.svelte';
  import Headline from './Headline.svelte';

  let { terms, isOutdated }: { terms: OfferTerms; isOutdated: boolean } = $props();
</script>

<div>
  <div class={{ outdated: isOutdated }}><Headline text={terms.price} /></div>
  {#if terms.fixed}<p><b>{terms.fixed}</b></p>{/if}
  <p class="parts working">
    {#each terms.working as { label, amount, note }, index (index)}
      <span>{label} <b>{amount}</b> <span class="muted">{note}</span></span>
    {/each}
  </p>
  {#if terms.alterations.length > 0}<p class="muted">{joined(terms.alterations)}</p>{/if}
  <p class="parts payment">
    {#each terms.payment as { from, text, note }, index (index)}
      <span class={SHARE_TONES[from]}>{joined([text, note && `(${note})`], ' ')}</span>
    {/each}
  </p>
</div>
<div>
  <p class="parts">
    <span class="large"><b>{terms.position || 'Works'}</b> · {terms.odds.success}</span>
    <span class="muted">{terms.odds.note}</span>
  </p>
  {#if terms.risks}<span class="unseen">Risks</span>
    <p class="prose" dir="auto">{terms.risks}</p>{/if}
</div>
<Details rows={terms.details} />
<div class="large">
  {#each terms.worstCase as line (line)}
    <p class="bad"><b>{line}</b></p>
  {:else}
    {#if !terms.risks}<p class="muted">No Harm to the caster is at stake</p>{/if}
  {/each}
</div>

<style>
  .parts {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: 0.9em;
  }
  .working {
    column-gap: 1.4em;
  }
  .working .muted {
    display: block;
  }
  .payment {
    margin-top: 0.4em;
  }
  .large {
    font-size: max(1.5em, 0.4rem + 1.1rem * var(--fit));
    line-height: 1.2;
    text-wrap: balance;
  }
  .outdated {
    color: var(--muted);
    text-decoration: line-through 0.12rem;
  }
</style>
