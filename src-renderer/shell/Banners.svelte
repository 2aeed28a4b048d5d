<script lang="ts">
  import { entries } from '#shared/format';
  import { connection } from '../client/bridge.svelte';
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

{#if connection.lost}
  <Banner
    text="This page has lost touch with Grimoire, and keeps trying. All that was saved is safe. If Grimoire was stopped, start it again and use its new address."
  />
{/if}
{#if save?.state === 'failed'}
  <Banner text="The campaign is not saved. {save.reason} {safety(save.rescued)} Grimoire keeps trying.">
    <button onclick={() => store.run('save.retry', {})}>Try now</button>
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
