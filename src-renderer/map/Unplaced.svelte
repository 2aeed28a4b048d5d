<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import { perform } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Menu from '../ui/Menu.svelte';
  import { getBoard } from './board.svelte';

  let { casterId }: { casterId: string | null } = $props();

  const table = getTable();
  const board = getBoard();

  const scene = $derived(table.view.scene);
  const unplaced = $derived(
    [
      ...table.present.filter(({ id, here }) => here || id === casterId),
      ...scene.props.filter(({ carrierId }) => !carrierId),
    ].filter(({ id }) => !scene.markers.some((marker) => marker.id === id)),
  );
  const absentParty = $derived(
    table.here.filter(
      ({ id, sheet, fallen }) => !sheet.npc && !fallen && unplaced.some((each) => each.id === id),
    ),
  );
  const first = $derived(absentParty.length > 1 ? undefined : unplaced[0]);
  const others = $derived(unplaced.filter((each) => each !== first));

  const place = (markerId: string): Promise<boolean> =>
    store.run('marker.move', { markerId, to: board.freeSpot() });
</script>

{#if first}
  <button class="compact place" title="Put {first.name} on the map" onclick={() => place(first.id)}>
    <span class="clip">Place {first.name}</span>
  </button>
{:else if absentParty.length > 1}
  <button class="compact place" title="Bring the party (G)" onclick={() => perform('gather')}>
    <span class="clip">Bring the party</span>
  </button>
{/if}
{#if others.length > 0}
  <Menu
    class="compact quiet muted figure"
    label={first ? 'Others who are not on the map' : 'Place one of them'}
    groups={[others.map(({ id, name }) => ({ label: `Place ${name}`, run: () => place(id) }))]}
  >
    {#if first}{others.length} more{:else}<ChevronDown size={14} />{/if}
  </Menu>
{/if}

<style>
  .place {
    flex: 0 1 auto;
  }
</style>
