<script lang="ts">
  import type { Description } from '#shared/views/ledger';
  import FreshButton from './FreshButton.svelte';
  import { connection } from './connection.svelte';

  let { result }: { result: Description } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<main class="stack page scroll" aria-label="The result" tabindex="0">
  <h2 class="title">You {result.text}</h2>
  {#each result.pools as { label, faces, hit, successes } (label)}
    <div>
      {#if result.pools.length > 1}<p class="caption">{label}</p>{/if}
      <p class="wrap">
        {#each faces ?? [] as face, index (index)}<b class={['die', { hit: face >= hit }]}>
            {face}
          </b>{:else}{successes} hit{/each}
      </p>
    </div>
  {/each}
  <div class="title {result.verdict?.tone}" role="status">
    {#each result.verdict?.text.split(' · ') ?? [] as part, index (index)}
      <p class={{ huge: index === 0 }}>{part}</p>
    {/each}
  </div>
  <div>
    {#each result.details as { label, text }, index (index)}
      <p class="ruled"><span>{label}</span><span class="grow" dir="auto">{text}</span></p>
    {/each}
  </div>
</main>

<footer class="stack tight foot">
  {#if connection.refusal}<p class="bad small" role="alert">{connection.refusal}</p>{/if}
  <FreshButton onclick={() => connection.move('phone.leave', { toChange: false })}>Another spell</FreshButton>
</footer>

<style>
  main {
    padding-top: 0.8rem;
  }
  .die {
    display: grid;
    place-items: center;
    width: 2.9rem;
    height: 2.9rem;
    border-radius: 0.6rem;
    color: var(--muted);
    background: var(--raised);
    font-size: 1.4rem;
  }
  .hit {
    color: var(--ground);
    background: var(--ink);
  }
</style>
