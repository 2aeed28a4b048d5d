<script lang="ts">
  import { untrack } from 'svelte';
  import type { PlayersView } from '#shared/views/app';
  import { frameAction, frameView } from '../drawing/framing';
  import PlayersMap from '../drawing/PlayersMap.svelte';
  import { Viewport } from '../drawing/viewport.svelte';

  let { scene, rem }: { scene: NonNullable<PlayersView['scene']>; rem: number } = $props();

  const viewport = new Viewport();

  // The action is everyone, and any Source that a spell is aimed at or drawn from.
  const action = $derived.by(() => {
    const { markers, targetIds, drawIds } = scene;
    const inSpell = [...targetIds, ...drawIds];
    return markers.filter(({ id, source }) => !source || inSpell.includes(id)).map(({ at }) => at);
  });

  // No one is at this screen to pan it, so it frames the Director's view or else the action.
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
    <PlayersMap map={scene} aiming={scene} {viewport} {rem} readonly />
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
