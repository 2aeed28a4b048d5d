<script lang="ts">
  import { entries } from '#shared/format/text';
  import { perform } from '../client/actions';
  import { connection } from '../client/bridge.svelte';
  import { openDrafts } from '../client/drafts.svelte';
  import { deliver } from '../client/files';
  import { store } from '../client/store.svelte';
  import Banner from '../ui/Banner.svelte';
  import { when } from '../ui/dates';
  import { dialogs } from '../ui/dialogs.svelte';
  import ConflictDialog from './ConflictDialog.svelte';

  const save = $derived(store.snapshot?.campaign?.save);
  const safety = (rescued: boolean): string =>
    rescued
      ? 'Play on: a rescue copy holds everything.'
      : 'No rescue copy could be made either, so do not quit yet.';
</script>

{#if connection.state !== 'up'}
  <Banner
    above
    text={connection.state === 'lost'
      ? 'This page has lost touch with Grimoire, and keeps trying. Nothing new is being recorded; what you have typed stays here. If you started Grimoire again, go on at the address that it printed.'
      : 'Grimoire was started again, and this page can record nothing more. What you have typed stays here to be copied. Go on at the new address that Grimoire printed.'}
  />
{/if}
{#if store.opening !== null}<Banner tone="fire" text="Opening the campaign…">
    <progress value={store.opening} aria-label="Opened so far"></progress>
  </Banner>{/if}
{#if store.snapshot?.campaign?.backupProblem}
  <Banner
    tone="fire"
    text="No backup could be made, though play is being saved. {store.snapshot.campaign.backupProblem}"
  />
{/if}
{#if store.snapshot?.phones?.hasMoved}
  <Banner tone="fire" text="This computer has left the network that the phones were invited on.">
    <button onclick={() => perform('phones')}>Invite them again</button>
  </Banner>
{/if}
{#if openDrafts.store?.problem}
  <Banner tone="fire" text="What you are typing cannot be kept yet. {openDrafts.store.problem}" />
{/if}
{#if save?.state === 'readOnly'}
  <Banner tone="fire" text="This campaign is open for reading. {save.reason}">
    <button onclick={() => store.run('campaign.copy', {})}>Go on in a copy</button>
  </Banner>
{/if}
{#if save?.state === 'failed'}
  <Banner text="The campaign is not saved. {save.reason} {safety(save.rescued)} Grimoire keeps trying.">
    <button onclick={() => store.run('save.retry', {})}>
      {save.gone ? 'Write it there again' : 'Try now'}
    </button>
    <button onclick={() => deliver('save.elsewhere', {})}>Save elsewhere</button>
  </Banner>
{:else if save?.state === 'conflict'}
  <Banner
    text="Something else changed this campaign’s file, so Grimoire has not written over it. {safety(
      save.rescued,
    )}"
  >
    <button onclick={() => dialogs.open(ConflictDialog, {})}>Compare and choose</button>
  </Banner>
{/if}
{#each store.snapshot?.rescues ?? [] as rescue (rescue.key)}
  <Banner
    tone="fire"
    text="{rescue.name} has play that was never saved to its file: a rescue copy of {when(
      rescue.made,
    )}, with {entries(rescue.entries)}."
  >
    <button class="primary" onclick={() => store.run('rescue.resolve', { key: rescue.key, recover: true })}>
      Recover it
    </button>
    <button onclick={() => store.run('rescue.resolve', { key: rescue.key, recover: false })}>
      Put it with the backups
    </button>
  </Banner>
{/each}
