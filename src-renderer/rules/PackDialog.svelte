<script lang="ts">
  import type { Output } from '#shared/contract';
  import type { Result } from '#shared/result';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { editDiscarder } from './table-edit.svelte';

  let { fileName, rules, changes }: Output<'rules.preview'> & { fileName: string } = $props();

  const discardEdits = editDiscarder();

  async function submit(): Promise<Result<unknown>> {
    const result = await store.send('rules.import', { rules });
    if (result.ok) discardEdits(Object.keys(rules));
    return result;
  }
</script>

<Dialog
  draft="rule-pack"
  title="Import {fileName}"
  width={38}
  action={changes.length > 0 ? 'Use these rules' : undefined}
  {submit}
>
  {#each changes as { table, removed, added, missed } (table)}
    <div>
      <h3 class="caption">{table}</h3>
      {#each removed as line (line)}<p class="bad">Goes: {line}</p>{/each}
      {#each added as line (line)}<p class="good">Comes: {line}</p>{/each}
      {#each missed as line (line)}<p class="fire">{line}</p>{/each}
      {#if removed.length + added.length === 0}<p>The same rows in another order.</p>{/if}
    </div>
  {:else}
    <p>This pack has the rules that the campaign has already.</p>
  {/each}
</Dialog>
