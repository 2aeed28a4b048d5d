<script lang="ts">
  import { plural, signed } from '#shared/format/text';
  import type { Card } from '#shared/views/table';
  import Meter from '../../../ui/Meter.svelte';
  import Term from '../../../ui/Term.svelte';

  let { card, brief = false }: { card: Card; brief?: boolean } = $props();
  const { normality } = $derived(card);
</script>

{#if normality}
  <div class="figures">
    <div class="row">
      <span class="grow muted"><Term name="Ongoing Normality" text="Normality" /></span>
      <span class="figure">{normality.ongoing}{normality.san === null ? '' : ` / SAN ${normality.san}`}</span>
    </div>
    {#if normality.san !== null && !brief}<Meter
        notch={0.5}
        share={normality.ongoing / Math.max(1, normality.san)}
        colour={normality.wordsProvokeSan ? 'bad' : 'normality'}
      />{/if}
    <p class="small muted">
      {#if !brief}{plural(normality.consecrated, 'focus', 'foci')} + {normality.lingering} lingering{/if}
      {#if normality.disposition}<span class="penalty {normality.wordsProvokeSan ? 'bad' : 'normality'}">
          Disposition {signed(normality.disposition)}{normality.wordsProvokeSan ? ' · Words risk SAN' : ''}
        </span>{/if}
    </p>
  </div>
{/if}

<style>
  .figures {
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
  }
  .row {
    flex-wrap: wrap;
    gap: 0 0.2rem;
    white-space: nowrap;
  }
  .grow {
    flex-basis: auto;
  }
  .penalty {
    display: block;
  }
</style>
