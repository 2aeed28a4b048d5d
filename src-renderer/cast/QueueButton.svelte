<script lang="ts">
  import { list } from '#shared/format/text';
  import CreatureBadge from '../map/CreatureBadge.svelte';
  import { getCasting } from './model/casting.svelte';
  import { newsOf } from './model/results';

  const { agenda } = getCasting();
  const { queued, shown } = $derived(agenda);
</script>

{#each queued.slice(0, 1) as next, index (index)}
  {const news = $derived(list(queued.map(newsOf)))}
  <button
    type="button"
    class={['compact', { quiet: shown, muted: shown, calls: !shown }]}
    aria-label="Waiting for your word: {news}"
    title="{news} (Q)"
    onclick={() => agenda.open(next)}
  >
    {shown ? 'then' : 'Result'}
    <CreatureBadge id={next.whoId} />
    {#if next.kind === 'firing' && shown}a firing{/if}
    {#if queued.length > 1}+{queued.length - 1}{/if}
  </button>
{/each}

<style>
  button :global(.badge) {
    width: 1.35rem;
    height: 1.35rem;
  }
  .calls {
    border-color: var(--fire);
    color: var(--fire);
  }
</style>
