<script lang="ts">
  import { entries } from '#shared/format/text';
  import type { Trouble } from '#shared/views/app';
  import { store } from '../client/store.svelte';
  import { when } from '../ui/dates';
  import Dialog from '../ui/Dialog.svelte';

  let { trouble }: { trouble: Trouble } = $props();
</script>

<Dialog
  title="{trouble.file} cannot be opened"
  width={34}
  onclose={() => store.run('trouble.resolve', { use: 'nothing' })}
>
  <p class="bad">{trouble.reason}</p>
  <p class="muted">
    The file has not been changed.{trouble.backup || trouble.soundEntries
      ? ' You can go on in a copy of it:'
      : ''}
  </p>
  {#if trouble.backup}
    <button type="button" onclick={() => store.run('trouble.resolve', { use: 'backup' })}>
      Open the backup of {when(trouble.backup.made)} ({entries(trouble.backup.entries)})
    </button>
  {/if}
  {#if trouble.soundEntries > 0}
    <button type="button" onclick={() => store.run('trouble.resolve', { use: 'soundEntries' })}>
      Open the {entries(trouble.soundEntries)} before the damage
    </button>
  {/if}
</Dialog>
