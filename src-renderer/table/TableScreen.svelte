<script lang="ts">
  import { getCasting } from '../cast/model/casting.svelte';
  import { getTable } from '../client/table';
  import { getBoard } from '../map/board.svelte';
  import { useMap } from '../map/image';
  import MapPane from '../map/MapPane.svelte';
  import MapStatus from '../map/MapStatus.svelte';
  import MapToolbar from '../map/MapToolbar.svelte';
  import { systemsInUse } from '../systems';
  import PlayersScreens from './PlayersScreens.svelte';
  import Drawer from './Drawer.svelte';
  import Rail from './Rail.svelte';
  import SelectedMarker from './SelectedMarker.svelte';

  const table = getTable();
  const casting = getCasting();
  const board = getBoard();

  const List = $derived(board.listing && systemsInUse(table).find(({ scene }) => scene)?.scene?.List);
</script>

<div class="left">
  <Rail />
  <PlayersScreens />
</div>
<div class="grow middle">
  <section class="scene" aria-label="Scene" ondrop={(event) => useMap(table, event.dataTransfer?.files[0])}>
    <MapToolbar listing={!!List}>
      <MapStatus listing={!!List} casterId={casting.caster?.id ?? null}>
        {#snippet buttons(marker)}<SelectedMarker {marker} />{/snippet}
      </MapStatus>
    </MapToolbar>
    {#if List}
      <List />
    {:else}
      <MapPane
        caster={casting.striker ? null : casting.caster}
        quote={casting.untouched ? null : casting.quote}
        aim={(target, how) => casting.targeting.aim(target, how)}
      />
    {/if}
  </section>
  <Drawer />
</div>

<style>
  .left {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    width: 14.5rem;
    border-right: 1px solid var(--line);
    background: var(--panel);
  }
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
