<script lang="ts">
  import { sessionName } from '#shared/format';
  import { live } from '../client/live.svelte';

  let { session = $bindable() }: { session: number | null } = $props();
  const sessions = live('ledger.sessions', () => ({}));
</script>

{#if sessions.value}
  <select aria-label="Session" bind:value={session}>
    <option value={null}>All sessions</option>
    {#each sessions.value.toReversed() as each (each.number)}<option value={each.number}>
        {sessionName(each)}
      </option>{/each}
  </select>
{/if}
