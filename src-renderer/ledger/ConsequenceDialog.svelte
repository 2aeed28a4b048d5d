<script lang="ts">
  import { untrack } from 'svelte';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';

  let { castId, secret }: { castId: string; secret: boolean } = $props();
  const consequence = $state({ text: '', secret: untrack(() => secret) });
</script>

<Dialog
  draft="consequence {castId}"
  title="Record a consequence"
  action="Record"
  submit={() => store.send('cast.consequence', { castId, ...consequence })}
>
  <p class="muted">It stays on record when the spell is gone.</p>
  <label class="field">
    <span>Consequence</span><input name="text" bind:value={consequence.text} required />
  </label>
  {#snippet buttons()}
    <label class="check grow">
      <input name="secret" type="checkbox" bind:checked={consequence.secret} />Secret
    </label>
  {/snippet}
</Dialog>
