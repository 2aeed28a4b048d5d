<script lang="ts">
  import { entries, joined } from '#shared/format/text';
  import type { Result } from '#shared/result';
  import type { Backup } from '#shared/views/app';
  import { deliver } from '../client/files';
  import { live } from '../client/live.svelte';
  import { notify } from '../client/notices.svelte';
  import { store } from '../client/store.svelte';
  import { when } from '../ui/dates';
  import Dialog from '../ui/Dialog.svelte';

  const backups = live('backups.list', () => ({}));

  async function backUp(): Promise<void> {
    if (await store.run('backups.make', {})) notify('The newest backup holds the campaign as it is now.');
  }

  async function restore({ key, made }: Backup): Promise<Result<unknown>> {
    const nameBefore = store.snapshot?.campaign?.table.name;
    const result = await store.send('backups.restore', { key });
    const name = store.snapshot?.campaign?.table.name;
    const renamed = name === nameBefore ? '' : `, when it was called ${name}`;
    if (result.ok)
      notify(`Restored the backup of ${when(made)}${renamed}. What it replaced is the newest backup.`);
    return result;
  }
</script>

<Dialog title="Backups" width={38}>
  {#snippet children(finish)}
    <p class="muted">Restoring one first backs up the campaign as it is now.</p>
    <ul class="stack tight">
      {#each backups.value ?? [] as backup (backup.key)}
        <li class="box row">
          <div class="grow">
            <p>
              <b>{when(backup.made)}</b>
              <span class="muted">{joined([backup.why, entries(backup.entries)])}</span>
            </p>
            {#if backup.last}<p class="clip small" title={backup.last}>Ends with: {backup.last}</p>{/if}
          </div>
          <button type="button" class="compact" onclick={() => finish(() => restore(backup))}>Restore</button>
        </li>
      {/each}
    </ul>
    {#if backups.value?.length === 0}<p>There is none yet.</p>{/if}
  {/snippet}
  {#snippet buttons()}
    <span class="grow clip muted">{store.snapshot?.campaign?.file}</span>
    {#if store.snapshot?.host === 'electron'}<button
        type="button"
        onclick={() => deliver('campaign.reveal', {})}
      >
        Show the file
      </button>{/if}
    <button type="button" onclick={backUp}>Back up now</button>
  {/snippet}
</Dialog>
