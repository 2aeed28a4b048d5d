<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { dayOf, timeOfDay } from '#shared/format';
  import type { PlayersView } from '#shared/views/app';
  import CardFigures from '../characters/CardFigures.svelte';
  import { call, connection, listen } from '../client/bridge.svelte';
  import Sentence from '../ledger/Sentence.svelte';
  import Backdrop from '../map/Backdrop.svelte';
  import Markers from '../map/Markers.svelte';
  import Rings from '../map/Rings.svelte';
  import { Viewport } from '../map/viewport.svelte';
  import { applyAppearance } from '../ui/appearance';
  import Details from '../ui/Details.svelte';

  const viewport = new Viewport();
  let view = $state.raw<PlayersView | null>(null);
  let asked = 0;

  async function refresh(): Promise<void> {
    const turn = ++asked;
    const result = await call('players.view', {});
    if (!result.ok || turn !== asked) return;
    view = result.value.view;
    applyAppearance({ ...result.value.preferences, textSize: 'large' });
  }

  onMount(() => {
    listen(refresh);
    void refresh();
  });

  // No one is at this screen to pan it, so it keeps everything in view.
  $effect(() => {
    const [map, sized] = [view?.map, viewport.width * viewport.height > 0];
    if (map && sized) untrack(() => viewport.fit(map));
  });
</script>

{#if view}
  <header class="row">
    <h1 class="title clip">{view.name}</h1>
    <span class="grow clip muted">{view.map.name}</span>
    {#if connection.lost}<span class="bad" role="alert">Out of touch with Grimoire</span>{/if}
    <b class="figure">Day {dayOf(view.clock)} · {timeOfDay(view.clock)}</b>
  </header>
  <main>
    <section class="side stack tight scroll" aria-label="Party">
      {#each view.party as card, index (index)}
        <div class="box">
          <h2 class="title clip">{card.name}</h2>
          <CardFigures {card} />
        </div>
      {/each}
      {#each view.spells as { label, text }, index (index)}<p class="box">
          <b>{label}</b> <span class="muted">{text}</span>
        </p>{/each}
    </section>
    <div class="grow middle">
      <div
        class="map"
        role="img"
        aria-label="Map of {view.map.name}"
        bind:clientWidth={viewport.width}
        bind:clientHeight={viewport.height}
      >
        <Backdrop map={view.map} {viewport} overlay={view.overlay} />
        <svg><Rings markers={view.map.markers} {viewport} /></svg>
        <Markers markers={view.map.markers} {viewport} readonly />
      </div>
      {#if view.offer}
        <section class="card stack tight weighing" aria-label="Being weighed">
          <h2 class="title">{view.offer.title}</h2>
          <Details rows={view.offer.details} />
        </section>
      {/if}
      <ol aria-label="Latest">
        {#each view.latest.slice(0, 4) as line, index (index)}<li class="row">
            <Sentence {line} clipped />
          </li>{/each}
      </ol>
    </div>
  </main>
{:else}
  <main><h1 class="empty title">The Director has no campaign open.</h1></main>
{/if}

<style>
  header {
    gap: 1rem;
    padding: 0.6rem 1rem;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  main {
    display: flex;
    flex: 1;
    min-height: 0;
  }
  .middle {
    position: relative;
    display: flex;
    flex-direction: column;
  }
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
  .weighing {
    position: absolute;
    top: 0.8rem;
    right: 0.8rem;
    width: 21rem;
    border-color: var(--fire);
  }
  ol {
    padding: 0.2rem 1rem;
    border-top: 1px solid var(--line);
  }
  li {
    padding: 0.3rem 0;
  }
</style>
