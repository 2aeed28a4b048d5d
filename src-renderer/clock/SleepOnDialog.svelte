<script lang="ts">
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Dialog from '../ui/Dialog.svelte';
  import { afterTheFight } from '../fight/end';

  const table = getTable();

  const sleepOn = (): ReturnType<typeof afterTheFight> =>
    afterTheFight(table, () => store.send('clock.resume', { how: 'goOn' }));
</script>

<Dialog title="The fight is still on" width={26}>
  <p>No one sleeps through a fight. The rest of the night can wait until it is over.</p>
  {#snippet buttons(finish)}
    <button type="button" class="primary" onclick={() => finish(sleepOn)}>End the fight and go on</button>
  {/snippet}
</Dialog>
