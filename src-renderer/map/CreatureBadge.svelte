<script lang="ts">
  import { getTable } from '../client/table';
  import Badge from '../ui/Badge.svelte';

  /** Draws nothing unless it is the id of a character, or of a token that is here. */
  let { id, size }: { id: string | null; size?: number } = $props();

  const table = getTable();
  const name = $derived(table.creature(id)?.name);
</script>

{#if name}
  <Badge stance={table.stanceOf(id)} look={table.lookOf(id)} {size}>
    {table.initials(name)}
  </Badge>
{/if}
