<script lang="ts">
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Dialog from '../ui/Dialog.svelte';

  const { number, recorded, title: was } = getTable().session();

  let title = $state(was);
</script>

<Dialog
  draft="session {recorded}"
  title="Session {number}"
  action="Start the session"
  submit={() => store.send('session.start', { title })}
>
  <label class="field"><span>Title</span><input name="title" bind:value={title} autocomplete="off" /></label>
  <p class="muted">
    The first play starts it too. Preparation does not, and XP or healing until then belongs to the session
    before.
  </p>
</Dialog>
