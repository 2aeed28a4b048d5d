<script lang="ts">
  import type { Snippet } from 'svelte';
  import { thaums } from '#shared/format';
  import type { Marker } from '#shared/views/map';
  import { getCasting } from '../cast/model/casting.svelte';
  import { isAvailable, perform } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Menu from '../ui/Menu.svelte';
  import { getBoard } from './board.svelte';

  const HINTS = {
    ruler: 'Drag to measure.',
    scale: 'To set the scale, drag along something whose length you know.',
    pick: 'Click the point that the condition watches.',
  };
  const MOST_UNPLACED = 2;

  interface Props {
    missing: boolean;
    inReach: number | undefined;
    best: number | undefined;
    buttons: Snippet<[Marker]>;
  }

  let { missing, inReach, best, buttons }: Props = $props();

  const table = getTable();
  const casting = getCasting();
  const board = getBoard();

  const scene = $derived(table.view.scene);
  const selected = $derived(scene.markers.find(({ id }) => id === board.selectedId));
  const unplaced = $derived(
    [
      ...table.present.filter(({ id, here, fallen }) => (here && !fallen) || id === casting.caster?.id),
      ...scene.props.filter(({ carrierId }) => !carrierId),
    ].filter(({ id }) => !scene.markers.some((marker) => marker.id === id)),
  );
  const absentParty = $derived(
    table.here.filter(
      ({ id, sheet, fallen }) => !sheet.npc && !fallen && unplaced.some((each) => each.id === id),
    ),
  );

  const place = (markerId: string): Promise<boolean> =>
    store.run('marker.move', { markerId, to: board.freeSpot() });
</script>

{#if scene.markers.length === 0 && !scene.image}
  <div class="empty stack hint">
    <h2 class="title">An empty map</h2>
    <p>
      {isAvailable('addSource')
        ? 'Add Sources and tokens, or drop a picture or a Universal VTT file here. Or play without a map: List has typed distances.'
        : 'Add tokens, or drop a picture or a Universal VTT file here.'}
    </p>
  </div>
{/if}
<div class="stack tight footer">
  {#if missing}
    <p class="bar row bad" role="alert">
      <span class="grow">
        The map image {scene.image?.name} is missing from the campaign’s assets folder. Markers and distances still
        work.
      </span>
      <button class="compact" onclick={() => perform('chooseMap')}>Choose it again</button>
    </p>
  {/if}
  {#if board.tool}
    <p class="bar row">
      <span class="grow">{HINTS[board.tool.kind]}</span><button
        class="compact"
        onclick={() => board.use(null)}
      >
        Done
      </button>
    </p>
  {:else if selected}
    <div class="bar wrap" role="group" aria-label="Selected marker">
      <b class="clip">{selected.name}</b>
      {@render buttons(selected)}
    </div>
  {:else if unplaced.length > 0}
    <div class="bar row">
      <span class="muted small figure">Put on the map:</span>
      {#if absentParty.length > 1}<button
          class="compact"
          title="Bring the party (G)"
          onclick={() => perform('gather')}
        >
          Bring the party
        </button>{/if}
      {#each unplaced.slice(0, MOST_UNPLACED) as { id, name } (id)}
        <button class="compact" aria-label="Place {name}" onclick={() => place(id)}>
          <span class="clip">{name}</span>
        </button>
      {/each}
      {#if unplaced.length > MOST_UNPLACED}
        <Menu
          class="compact figure"
          groups={[
            unplaced.slice(MOST_UNPLACED).map(({ id, name }) => ({ label: name, run: () => place(id) })),
          ]}
        >
          {unplaced.length - MOST_UNPLACED} more
        </Menu>
      {/if}
    </div>
  {/if}
  {#if inReach !== undefined}
    <p class="bar small" role="status" aria-label="In reach">
      <b class="fire">{thaums(inReach)}</b> in reach{#if best !== undefined}<span class="muted">
          , and {best} where the glow is brightest
        </span>{/if}
    </p>
  {/if}
</div>

<style>
  .hint {
    position: absolute;
    inset: 0;
    justify-content: center;
    pointer-events: none;
  }
  .footer {
    position: absolute;
    inset: auto 0.7rem 0.6rem;
    align-items: flex-start;
    pointer-events: none;
  }
  .bar {
    max-width: 100%;
    padding: 0.25rem 0.6rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--panel);
  }
  .bar :global(button) {
    flex: 0 1 auto;
    pointer-events: auto;
  }
  .clip {
    max-width: 9rem;
  }
</style>
