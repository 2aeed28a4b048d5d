<script lang="ts">
  import { getTable } from '../client/table';
  import Banner from '../ui/Banner.svelte';
  import { tellName } from './reveal';

  const table = getTable();

  // A question left open when the campaign was closed is not asked again: the players keep the old name.
  let answeredId = $state(table.view.newName?.entryId);
  const { newName } = $derived(table.view);
</script>

{#if newName && newName.entryId !== answeredId}
  <Banner
    tone="fire"
    text="The players know “{newName.name}” as “{newName.knownAs}”. Do they learn the new name?"
  >
    <button onclick={() => tellName(newName.id)}>They learn it</button>
    <button class="primary" onclick={() => (answeredId = newName.entryId)}>They keep the old one</button>
  </Banner>
{/if}
