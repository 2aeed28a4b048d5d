<script lang="ts">
  import { store } from '../client/store.svelte';
  import { board } from '../map/board.svelte';
  import MapPane from '../map/MapPane.svelte';
  import MapToolbar from '../map/MapToolbar.svelte';
  import SourceList from '../systems/wellspring/sources/SourceList.svelte';
  import Latest from './Latest.svelte';
  import Rail from './Rail.svelte';

  const listing = $derived(board.listing && store.uses('wellspring'));
</script>

<Rail />
<div class="grow middle">
  <section class="scene" aria-label="Scene">
    <MapToolbar {listing} />
    {#if listing}<SourceList />{:else}<MapPane />{/if}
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
