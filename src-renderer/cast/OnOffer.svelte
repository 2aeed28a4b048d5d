<script lang="ts">
  import type { Quote } from '#shared/views/systems';
  import { perform } from '../client/actions';
  import { store } from '../client/store.svelte';

  let { quote, casterId }: { quote: Quote | null; casterId: string } = $props();
  const offer = $derived(store.snapshot?.players.offer);
</script>

{#if offer}
  <p class="row small" role="status" aria-label="On offer">
    <span class="grow clip"><b>On offer</b> {offer}</span>
    <button type="button" class="compact" onclick={() => perform('withdraw')}>Withdraw</button>
  </p>
{/if}
