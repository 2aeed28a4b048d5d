<script lang="ts">
  import type { Card } from '#shared/views/table';
  import Meter from '../../../ui/Meter.svelte';

  const MOST_PIPS = 12;

  let { card }: { card: Card; brief?: boolean } = $props();
  const { wellspring } = $derived(card);
</script>

{#if wellspring}
  <div class="row">
    <div class={wellspring.maximum > MOST_PIPS ? 'grow' : 'track'}>
      {#if wellspring.maximum > MOST_PIPS}
        <Meter share={wellspring.thaums / wellspring.maximum} colour="well" />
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

<style>
  /* Cards that stand side by side set this to 0, so that a count is not taken for the next card's. */
  .track {
    flex-grow: var(--spread, 1);
    min-width: 0;
  }
  .pips {
    display: flex;
    gap: 0.15rem;
  }
  i {
    width: 0.8rem;
    aspect-ratio: 1;
    align-self: center;
    border: 1px solid var(--well);
    border-radius: 50%;
  }
  .full {
    background: var(--well);
  }
</style>
