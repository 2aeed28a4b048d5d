<script lang="ts">
  import type { Result } from '#shared/result';
  import { keysText } from '../client/actions';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { getKept } from './kept.svelte';

  const { note } = getKept();

  async function submit(): Promise<Result<unknown>> {
    const result = await store.send('note.add', note);
    if (result.ok) Object.assign(note, { text: '', secret: true });
    return result;
  }
</script>

<Dialog title="Write a note" action="Add the note" width={34} keeps {submit}>
  <textarea bind:value={note.text} required rows="4" aria-label="Note"></textarea>
  {#snippet buttons()}
    <label class="check grow"><input type="checkbox" bind:checked={note.secret} />Secret</label>
    <kbd>{keysText('Mod+Enter')}</kbd>
  {/snippet}
</Dialog>
