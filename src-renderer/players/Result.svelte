<script lang="ts">
  import type { Description } from '#shared/views/ledger';
  import Details from '../ui/Details.svelte';
  import Dice from '../ui/Dice.svelte';
  import Headline from './Headline.svelte';

  let { cast }: { cast: Description } = $props();
</script>

<section aria-label="Result">
  <h2 class="title">{cast.subject} {cast.text}</h2>
  {#each cast.pools as pool, index (index)}<Dice {pool} />{/each}
  <div>
    {#if cast.verdict}<Headline text={cast.verdict.text} tone={cast.verdict.tone} />{/if}
    {#if cast.aside}<p class="muted">{cast.aside}</p>{/if}
  </div>
  <Details rows={[...cast.details, ...cast.after.map((text) => ({ label: 'Then', text }))]} />
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.6em;
  }
  h2 {
    font-size: 1.9em;
  }
  section :global(svg) {
    width: 2.4em;
  }
</style>
