<script lang="ts">
  import BackstageNote from '../cast/fields/BackstageNote.svelte';
  import { keysText } from '../client/actions';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const note = $state({ text: '', secret: true });
</script>

<Dialog
  draft="note"
  title="Write a note"
  action="Add the note"
  width={34}
  submit={() => store.send('note.add', note)}
>
  <textarea name="text" bind:value={note.text} required rows="4" aria-label="Note"></textarea>
  <BackstageNote />
  {#snippet buttons()}
    <label class="check grow"><input name="secret" type="checkbox" bind:checked={note.secret} />Secret</label>
    <kbd>{keysText('Mod+Enter')}</kbd>
  {/snippet}
</Dialog>
