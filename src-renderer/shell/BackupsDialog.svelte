<script lang="ts">
  import { entries } from '#shared/format';
  import type { Copy } from '#shared/views/app';
  import { deliver } from '../client/files';
  import { live } from '../client/live.svelte';
  import { notify } from '../client/notices.svelte';
  import { store } from '../client/store.svelte';
  import { when } from '../ui/dates';
  import Dialog from '../ui/Dialog.svelte';

  const backups = live('backups.list', () => ({}));

  async function restore({ key, made }: Copy): Promise<void> {
    if (await store.run('backups.restore', { key }))
      notify(`Restored the backup of ${when(made)}. What it replaced is the newest backup.`);
  }
</script>

<Dialog title="Backups">
  <p class="muted">
    One is made on opening, at the end of a session and every 15 minutes of play. Restoring one first backs up
    the campaign as it is now.
  </p>
  <ul class="stack tight">
    {#each backups.value ?? [] as backup (backup.key)}
      <li class="box row">
        <span class="grow">{when(backup.made)}</span>
        <span class="muted">{entries(backup.entries)}</span>
        <button type="button" class="compact" onclick={() => restore(backup)}>Restore</button>
      </li>
    {/each}
  </ul>
  {#if backups.value?.length === 0}<p>There is none yet.</p>{/if}
  {#snippet buttons()}
    <span class="grow clip muted">{store.snapshot?.campaign?.file}</span>
    {#if store.snapshot?.host === 'electron'}<button
        type="button"
        onclick={() => deliver('campaign.reveal', {})}
      >
        Show the file
      </button>{/if}
  {/snippet}
</Dialog>
