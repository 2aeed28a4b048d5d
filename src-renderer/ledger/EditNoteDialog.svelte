<script lang="ts">
  import { untrack } from 'svelte';
  import { moment } from '#shared/format/time';
  import type { Result } from '#shared/result';
  import type { EntryLine } from '#shared/views/ledger';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';

  let { line }: { line: EntryLine } = $props();

  let text = $state(untrack(() => line.note ?? ''));

  /** Once the Director has been told of a newer text, saving replaces it. */
  let was = untrack(() => line.note);

  async function save(): Promise<Result<unknown>> {
    const result = await store.send('note.revise', { entryId: line.id, text, was });
    was = null;
    return result;
  }

  function strike(): void {
    dialogs.close();
    void store.runWithUndo('note.revise', { entryId: line.id, text: null, was: null });
  }
</script>

<Dialog draft="edit-note {line.id}" title="Edit the note" action="Save" width={34} submit={save}>
  <textarea name="text" bind:value={text} required rows="6" aria-label="Note"></textarea>
  <p class="small">
    <span class="muted">Session {line.session}, {moment(line.clock)}.</span>
    {line.audience && !line.audience.isTold
      ? 'The table was not told of it.'
      : 'The players will read these words.'}
  </p>
  {#snippet buttons()}<button type="button" onclick={strike}>Strike it out</button><span class="grow"
    ></span>{/snippet}
</Dialog>
