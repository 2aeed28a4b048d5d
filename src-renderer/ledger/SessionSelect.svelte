<script lang="ts">
  import { sessionName } from '#shared/format';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';

  let { session = $bindable(), canJoin = false }: { session: number | null; canJoin?: boolean } = $props();
  const sessions = live('ledger.sessions', () => ({}));

  async function join(later: number): Promise<void> {
    if (await store.runWithUndo('session.join', { session: later })) session = later - 1;
  }
</script>

{#if sessions.value}
  <select aria-label="Session" bind:value={session}>
    <option value={null}>All sessions</option>
    {#each sessions.value.toReversed() as each (each.number)}<option value={each.number}>
        {sessionName(each)}
      </option>{/each}
  </select>
  {#if canJoin && session !== null && session > 1}
    {const later = $derived(session)}
    <button
      type="button"
      title="Makes the two one session, and renumbers the later ones"
      onclick={() => join(later)}
    >
      Join to session {later - 1}
    </button>
  {/if}
{/if}
