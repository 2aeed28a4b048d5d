<script lang="ts">
  import type { Result } from '#shared/result';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Dialog from '../ui/Dialog.svelte';

  const table = getTable();

  const session = table.session();
  const isOn = session.started || session.begun;
  let title = $state(session.title);

  const retitle = (): Promise<Result<unknown>> =>
    store.send('session.title', { session: session.number, title });

  /** Ends on the Ledger, where the recap is. */
  async function end(): Promise<Result<unknown>> {
    const titled = title.trim() === session.title ? null : await retitle();
    const result = titled?.ok === false ? titled : await store.send('session.end', {});
    if (result.ok) screen.tab = 'ledger';
    return result;
  }
</script>

<Dialog
  draft="session {session.number}"
  title="Session {session.number}"
  action={isOn ? 'Save the title' : 'Start the session'}
  submit={isOn ? retitle : () => store.send('session.start', { title })}
>
  <label class="field"><span>Title</span><input bind:value={title} autocomplete="off" /></label>
  {#if !isOn}<p class="muted">
      The first play starts it too. Preparation does not, and XP or healing until then belongs to the session
      before.
    </p>{/if}
  {#snippet buttons(finish)}
    {#if session.begun}<button type="button" onclick={() => finish(end)}> End the session </button>{/if}
  {/snippet}
</Dialog>
