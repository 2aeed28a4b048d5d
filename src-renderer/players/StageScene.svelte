<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayersView } from '#shared/views/app';
  import Backdrop from '../map/Backdrop.svelte';
  import { captionsOf } from '../map/captions';
  import { discsOf } from '../map/discs';
  import { frameAction, frameView } from '../map/framing';
  import Labels from '../map/Labels.svelte';
  import Markers from '../map/Markers.svelte';
  import SpellLines from '../map/SpellLines.svelte';
  import { Viewport } from '../map/viewport.svelte';

  /** A marker's radius, as a share of the map's shorter side. It does not grow with the text. */
  const MARKER_SHARE = 0.043;

  let { scene, rem }: { scene: NonNullable<PlayersView['scene']>; rem: number } = $props();

  const viewport = new Viewport();

  const { markers, casterId, targetIds, drawIds, units } = $derived(scene);
  const radius = $derived(Math.min(viewport.width, viewport.height) * MARKER_SHARE);
  const discs = $derived(discsOf(scene, viewport, radius));
  const effectsOn = (id: string): string[] => markers.find((marker) => marker.id === id)?.effects ?? [];
  const { captions } = $derived(captionsOf({ markers, discs, units, effectsOn }, scene));

  // The action is a spell that is aimed or drawn across the map, or else everyone.
  const action = $derived.by(() => {
    const inSpell = markers.filter(({ id }) => [casterId, ...targetIds, ...drawIds].includes(id));
    const figures = markers.filter(({ source }) => !source);
    return (inSpell.length > 1 ? inSpell : figures).map(({ at }) => at);
  });

  // No one is at this screen to pan it.
  $effect(() => {
    if (viewport.width * viewport.height === 0) return;
    const box = scene.frame ? frameView(scene, scene.frame) : frameAction(scene, action, viewport);
    untrack(() => viewport.frame(box));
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
    <svg><SpellLines aiming={scene} {discs} /></svg>
    <Markers {markers} {discs} {casterId} readonly />
    <Labels {captions} {discs} {viewport} size={Math.min(rem, radius)} />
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
    isolation: isolate;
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
