<script lang="ts">
  import { untrack } from 'svelte';
  import type { SpellDraft } from '#shared/model/systems';
  import type { ProposalStatus } from '#shared/views/phone';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';

  const DISSENT: Partial<Record<ProposalStatus['state'], string>> = {
    proposed: 'They have a new proposal, on their card.',
    changing: 'They are changing their spell.',
    walked: 'They walked away from their spell.',
  };

  let { draft }: { draft: SpellDraft } = $props();

  const offers = $derived(store.snapshot?.offers ?? []);
  const own = $derived(offers.find(({ casterId }) => casterId === draft.casterId));
  const offer = $derived(own ?? offers.find(({ isOnWindow }) => isOnWindow));
  const isOurs = $derived(!!own);
  const proposal = $derived(
    store.snapshot?.phones?.proposals.find(({ characterId }) => characterId === draft.casterId),
  );
  const isOnPhone = $derived(!!own && proposal?.state === 'offered');
  /** Set while the player has changed or withdrawn the proposal that is on the panel. */
  const dissent = $derived(!proposal?.asked?.isOpened && proposal && DISSENT[proposal.state]);

  const table = getTable();
  const isBackstage = $derived(table.view.stage?.id !== table.view.scene.id);

  // Each edit may put the offer out of date. A refusal only means that the draft is half typed, so it is ignored.
  $effect(() => {
    const typed = isOurs && $state.snapshot(draft);
    if (typed) untrack(() => void store.send('players.outdate', { draft: typed }));
  });
</script>

{#if dissent}
  <p class="small fire" role="status" aria-label="Their phone"><b>{dissent}</b></p>
{:else if offer}
  {const { casterId, title, isOutdated, isHeld, isOvertaken, isSecret } = $derived(offer)}
  <p class="row small" role="status" aria-label="On offer">
    <span class="grow clip" {title}>
      {#if isOvertaken}
        <b class="bad">They tried to cast.</b>
        {isOurs ? 'Offer it again.' : title}
      {:else if isHeld && isOnPhone}
        <b class="bad">Changed.</b> Offer it again.
      {:else if isOnPhone && isBackstage}
        <b class="bad">They wait</b> until you are on stage.
      {:else if isOutdated}
        <b class="bad">Offer out of date</b>
        {isHeld ? title : 'unknown to them'}
      {:else}
        <b>On offer</b>
        {#if isOnPhone}{isSecret ? 'to their phone alone' : 'to them and the table'}{:else}{title}{/if}
      {/if}
    </span>
    <button type="button" class="compact" onclick={() => store.run('players.withdraw', { casterId })}>
      Withdraw
    </button>
  </p>
{/if}
