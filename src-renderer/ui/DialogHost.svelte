<script lang="ts">
  import { onDestroy } from 'svelte';
  import { dialogs } from './dialogs.svelte';

  // A dialog reads the context of the host in which it was opened, so a new host must not show one left by the last.
  const inherited = dialogs.current;
  const shown = $derived(dialogs.current && dialogs.current !== inherited ? [dialogs.current] : []);
  onDestroy(() => dialogs.close());
</script>

<!-- A dialog may read its props just after it has closed, and an each block lets it. -->
{#each shown as dialog (dialog)}<dialog.component {...dialog.props} />{/each}
