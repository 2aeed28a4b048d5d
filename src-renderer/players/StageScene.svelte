<script lang="ts">
  import { untrack } from 'svelte';
  import { joined } from '#shared/format';
  import type { PlayersView } from '#shared/views/app';
  import Backdrop from '../map/Backdrop.svelte';
  import Markers from '../map/Markers.svelte';
  import Rings from '../map/Rings.svelte';
  import { Viewport } from '../map/viewport.svelte';

  let { scene, rem }: { scene: NonNullable<PlayersView['scene']>; rem: number } = $props();

  const viewport = new Viewport();

  // No one is at this screen to pan it, so it keeps everything in view.
  $effect(() => {
    // Read outside `untrack`, so that a change to either fits the map again.
    const map = scene;
    const margin = 4 * rem;
    if (viewport.width * viewport.height > 0) untrack(() => viewport.fit(map, margin));
  });
</script>

{#if scene.image || scene.markers.length > 0}
  <div
    class="map"
    role="img"
    aria-label="Map of {scene.name}"
    bind:clientWidth={viewport.width}
    bind:clientHeight={viewport.height}
  >
    <Backdrop map={scene} {viewport} overlay={null} />
    <svg><Rings markers={scene.markers} {viewport} {rem} cased={!!scene.image} /></svg>
    <Markers
      markers={scene.markers}
      {viewport}
      {rem}
      notes={new Map(scene.markers.map(({ id, effects }) => [id, joined(effects)]))}
      casterId={scene.casterId}
      prominent={scene.targetIds}
      readonly
    />
  </div>
{:else}
  <section class="stack list" aria-label="Scene">
    <h2 class="title">{scene.name}</h2>
    <ul>
      {#each scene.listed as { label, text }, index (index)}
        <li class="row"><b class="grow clip fire">{label}</b><span class="figure">{text}</span></li>
      {/each}
    </ul>
  </section>
{/if}

<style>
  .map {
    position: relative;
    flex: 1;
    overflow: clip;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .list {
    width: min(30rem, 90%);
    max-height: 100%;
    margin: auto;
    overflow: clip;
  }
  h2 {
    font-size: 2.6rem;
    text-align: center;
  }
  li {
    padding: 0.3rem 0;
    border-top: 1px solid var(--line);
    font-size: 1.2rem;
  }
</style>
