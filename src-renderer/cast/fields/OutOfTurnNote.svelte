<!-- In a fight, anyone can be put on the panel. This says when it is not their turn, and offers to give it. -->
<script lang="ts">
  import { store } from '../../client/store.svelte';
  import { getTable } from '../../client/table';

  let { id }: { id: string } = $props();

  const table = getTable();

  const fighter = $derived(table.view.scene.fight?.order.find((each) => each.id === id));
</script>

{#if fighter && !fighter.current && !fighter.fallen && !fighter.hasDroppedOut}
  {const again = $derived(fighter.acted && !fighter.interrupted)}
  <p class="row small" role="status" aria-label="Out of turn">
    <span class="grow clip muted">{again ? 'Has acted this round.' : 'Out of turn.'}</span>
    <button type="button" class="compact" onclick={() => store.run('fight.turn', { id, again })}>
      {again ? 'Give a second turn' : 'Give the turn'}
    </button>
  </p>
{/if}
