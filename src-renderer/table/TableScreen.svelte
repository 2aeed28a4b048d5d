<script lang="ts">
  import { getTable } from '../client/table';
  import { getBoard } from '../map/board.svelte';
  import MapPane from '../map/MapPane.svelte';
  import MapToolbar from '../map/MapToolbar.svelte';
  import { systemsInUse } from '../systems';
  import Latest from './Latest.svelte';
  import Rail from './Rail.svelte';
  import SelectedMarker from './SelectedMarker.svelte';

  const table = getTable();
  const board = getBoard();

  const List = $derived(board.listing && systemsInUse(table).find(({ scene }) => scene)?.scene?.List);
</script>

<Rail />
<div class="grow middle">
  <section class="scene" aria-label="Scene">
    <MapToolbar listing={!!List} />
    {#if List}
      <List />
    {:else}
      <MapPane>{#snippet buttons(marker)}<SelectedMarker {marker} />{/snippet}</MapPane>
    {/if}
  </section>
  <Latest />
</div>

<style>
  .middle,
  .scene {
    display: flex;
    flex-direction: column;
  }
  .scene {
    position: relative;
    flex: 1;
    min-height: 0;
  }
</style>
