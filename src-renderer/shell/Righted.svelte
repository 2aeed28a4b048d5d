<script lang="ts">
  import { getTable } from '../client/table';
  import Banner from '../ui/Banner.svelte';

  const MOST_NAMED = 4;

  const table = getTable();

  const { righted } = $derived(table.view);
  const more = $derived(righted.length > MOST_NAMED ? ` The Ledger names all ${righted.length}.` : '');
  let isRead = $state(false);
</script>

{#if righted.length > 0 && !isRead}
  <Banner
    tone="fire"
    text="Older corrections had left this table wrong, and it was put right. {righted
      .slice(0, MOST_NAMED)
      .join('. ')}.{more}"
  >
    <button onclick={() => (isRead = true)}>Understood</button>
  </Banner>
{/if}
