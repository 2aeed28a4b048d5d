<script lang="ts">
  import { store } from '../client/store.svelte';

  let { session = $bindable() }: { session: number | null } = $props();

  async function join(later: number): Promise<void> {
    if (await store.runWithUndo('session.join', { session: later })) session = later - 1;
  }
</script>

{#if session !== null && session > 1}
  {const later = $derived(session)}
  <button title="Makes the two one session, and renumbers the later ones" onclick={() => join(later)}>
    Join to session {later - 1}
  </button>
{/if}
