<script lang="ts">
  import type { Description } from '#shared/views/ledger';
  import Details from '../ui/Details.svelte';
  import Dice from '../ui/Dice.svelte';
  import Headline from './Headline.svelte';

  /** `isBrief` leaves out the dice, to make room for an offer below. */
  let { cast, isBrief = false }: { cast: Description; isBrief?: boolean } = $props();
</script>

<section aria-label="Result" class={{ isBrief }}>
  <h2 class="title">{cast.subject} {cast.text}</h2>
  {#each isBrief ? [] : cast.pools as pool, index (index)}<Dice {pool} />{/each}
  <div>
    {#if cast.verdict && isBrief}<p class="title {cast.verdict.tone}">
        {cast.verdict.text}
      </p>{:else if cast.verdict}<Headline text={cast.verdict.text} tone={cast.verdict.tone} />{/if}
    {#if cast.aside && !isBrief}<p class="muted">{cast.aside}</p>{/if}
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
  .isBrief {
    gap: 0.2em;
    margin-bottom: 0.6em;
    padding-bottom: 0.6em;
    border-bottom: 1px solid var(--line);
  }
  .isBrief .title {
    font-size: 1.5em;
  }
  section :global(svg) {
    width: 2.4em;
  }
</style>
