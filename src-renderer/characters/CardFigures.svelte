<script lang="ts">
  import { HARM_LEVELS, joined, plural, signed } from '#shared/format';
  import type { Card } from '#shared/views/table';
  import Meter from '../ui/Meter.svelte';
  import Term from '../ui/Term.svelte';

  const MOST_PIPS = 12;

  let { card }: { card: Card } = $props();
  const { wellspring, normality, harm, slippage } = $derived(card);

  const harmText = $derived(
    HARM_LEVELS.map((name, below) => {
      const count = harm.filter(({ level }) => level === below + 1).length;
      return (
        count > 0 && joined([count > 1 && `${count}`, name, name === 'Critical' ? 'Injury' : 'Harm'], ' ')
      );
    }).reverse(),
  );
</script>

<div class="figures">
  {#if wellspring}
    <div class="row">
      <div class="grow">
        {#if wellspring.maximum > MOST_PIPS}
          <Meter parts={[[wellspring.thaums / wellspring.maximum, 'well']]} />
        {:else}
          <div class="pips">
            {#each { length: wellspring.maximum }, pip (pip)}<i class={{ full: pip < wellspring.thaums }}
              ></i>{/each}
          </div>
        {/if}
      </div>
      <span class="figure">{wellspring.thaums}/{wellspring.maximum}<span class="unseen"> Thaums</span></span>
    </div>
  {/if}
  {#if normality}
    <div class="row">
      <span class="grow muted"><Term name="Ongoing Normality" text="Normality" /></span>
      <span class="figure">{normality.ongoing}{normality.san === null ? '' : ` / SAN ${normality.san}`}</span>
    </div>
    {#if normality.san !== null}<Meter
        notch={0.5}
        parts={[
          [normality.ongoing / Math.max(1, normality.san), normality.wordsProvokeSan ? 'bad' : 'normality'],
        ]}
      />{/if}
    <p class="small muted">
      {plural(normality.consecrated, 'focus', 'foci')} + {normality.lingering} lingering
      {#if normality.disposition}<span class="penalty {normality.wordsProvokeSan ? 'bad' : 'normality'}">
          Disposition {signed(normality.disposition)}{normality.wordsProvokeSan ? ' · Words risk SAN' : ''}
        </span>{/if}
    </p>
  {/if}
  {#if harm.length + slippage > 0}<p class="small bad">
      {joined([...harmText, slippage && plural(slippage, 'Slippage note')])}
    </p>{/if}
</div>

<style>
  .figures {
    display: flex;
    flex-direction: column;
    gap: 0.15rem;
  }
  .pips {
    display: flex;
    gap: 0.15rem;
  }
  i {
    flex: 0 1 0.8rem;
    aspect-ratio: 1;
    align-self: center;
    border: 1px solid var(--well);
    border-radius: 50%;
  }
  .full {
    background: var(--well);
  }
  .penalty {
    display: block;
  }
</style>
