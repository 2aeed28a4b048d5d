<script lang="ts">
  import { joined } from '#shared/format/text';
  import type { Offer } from '#shared/views/offer';
  import Details from '../ui/Details.svelte';
  import PlanGrid from '../ui/PlanGrid.svelte';
  import Terms from './Terms.svelte';

  let { offer }: { offer: Offer } = $props();
</script>

<section aria-label="On offer">
  {#if offer.isOutdated}
    <p class="outdated" role="status"><b>Out of date</b> · ask for a new offer</p>
  {/if}
  <header>
    <p class="muted">{joined([offer.caster, 'targets' in offer && offer.targets], ', at ')}</p>
    <h2 class="title">{offer.title}</h2>
    {#if 'effect' in offer && offer.effect}<p class="prose" dir="auto">{offer.effect}</p>{/if}
  </header>
  {#if 'terms' in offer}
    <Terms terms={offer.terms} isOutdated={offer.isOutdated} />
  {:else}
    <PlanGrid grid={offer.grid} />
    <Details rows={offer.summary} />
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.9em;
  }
  h2 {
    font-size: 2.4em;
  }
  .outdated {
    padding: 0.25em 0.6em;
    border-radius: var(--radius);
    color: var(--ground);
    background: var(--ink);
  }
</style>
