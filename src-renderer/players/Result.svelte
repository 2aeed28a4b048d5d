<script lang="ts">
  import type { Description } from '#shared/views/ledger';
  import Details from '../ui/Details.svelte';
  import Dice from '../ui/Dice.svelte';

  let { cast }: { cast: Description } = $props();
</script>

<section class="card stack tight" aria-label="Result">
  <p><b>{cast.subject}</b> {cast.text}</p>
  <h2 class="title {cast.verdict?.tone}">{cast.verdict?.text}</h2>
  {#each cast.pools as pool, index (index)}<Dice {pool} />{/each}
  {#if cast.aside}<p class="muted">{cast.aside}</p>{/if}
  <Details rows={[...cast.details, ...cast.after.map((text) => ({ label: 'Then', text }))]} />
</section>

<style>
  h2 {
    font-size: 2rem;
  }
</style>
