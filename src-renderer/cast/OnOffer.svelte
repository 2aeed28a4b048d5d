<script lang="ts">
  import { untrack } from 'svelte';
  import type { Draft } from '#shared/model/systems';
  import { perform } from '../client/actions';
  import { store } from '../client/store.svelte';

  let { draft }: { draft: Draft } = $props();

  const offer = $derived(store.snapshot?.players.offer);
  const characterId = $derived(draft.casterId);
  const onPhone = $derived(
    store.snapshot?.phones?.proposals.find(
      (each) => each.characterId === characterId && each.state === 'offered',
    ),
  );
  const isOurs = $derived(!!onPhone || offer?.casterId === characterId);

  const whereText = $derived(
    offer?.casterId === characterId ? 'to them and the table' : 'to their phone alone',
  );

  // Half-typed text that is no spell yet is refused, and the next key asks again.
  $effect(() => {
    const typed = isOurs && $state.snapshot(draft);
    if (typed) untrack(() => void store.send('players.outdate', { draft: typed }));
  });
</script>

{#if onPhone}
  <p class="row small" role="status" aria-label="On offer">
    <span class="grow clip">
      {#if onPhone.isHeld}<b class="bad">Changed.</b> Offer it again.{:else}<b>On offer</b> {whereText}{/if}
    </span>
    <button type="button" class="compact" onclick={() => store.run('phones.withdraw', { characterId })}>
      Withdraw
    </button>
  </p>
{:else if offer}
  <p class="row small" role="status" aria-label="On offer">
    <span class="grow clip" title={offer.title}>
      {#if offer.isOutdated}<b class="bad">Offer out of date</b>{:else}<b>On offer</b>{/if}
      {offer.title}
    </span>
    <button type="button" class="compact" onclick={() => perform('withdraw')}>Withdraw</button>
  </p>
{/if}
