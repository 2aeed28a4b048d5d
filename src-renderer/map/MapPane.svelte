<script lang="ts">
  import { untrack } from 'svelte';
  import { list } from '#shared/format/text';
  import type { Point, Ref } from '#shared/model/basics';
  import type { Marker } from '#shared/views/map';
  import type { Quote } from '#shared/views/systems';
  import type { CharacterView } from '#shared/views/table';
  import { isAvailable } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import { getBoard, type Tool } from './board.svelte';
  import { GRID_FEET } from '../drawing/grid';
  import { leadPlayers } from './lead.svelte';
  import MapLayers from './MapLayers.svelte';
  import { Move } from './move.svelte';
  import { followPress } from './press';
  import ScaleDialog from './ScaleDialog.svelte';

  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  interface Props {
    caster: CharacterView | null;
    /** The quote for the spell that is being declared, if one is. */
    quote: Quote | null;
    aim: (target: Ref, how: 'toggle' | 'first') => void;
  }

  let { caster, quote, aim }: Props = $props();

  const table = getTable();
  const board = getBoard();

  const { viewport } = board;
  const move = new Move(table);
  let line = $state.raw<{ from: Point; to: Point } | null>(null);

  const scene = $derived(table.view.scene);
  const moving = $derived(move.moving);
  const markers = $derived(
    moving
      ? scene.markers.map((each) =>
          (each.carrierId ?? each.id) === moving.id ? { ...each, at: moving.at } : each,
        )
      : scene.markers,
  );

  leadPlayers(table, viewport);

  $effect(() => {
    const shown = `${scene.id} ${scene.image?.file}`;
    if (viewport.width === 0 || viewport.height === 0 || board.fitted === shown) return;
    board.fitted = shown;
    untrack(() => viewport.fit(scene));
  });

  // When the planner or a fight takes room, a map that the Director has not moved still shows everyone.
  const size = $derived(`${viewport.width} ${viewport.height}`);
  let sizeBefore = untrack(() => size);
  $effect(() => {
    if (size !== sizeBefore && viewport.width * viewport.height > 0)
      untrack(() => viewport.isFitted && viewport.fit(scene));
    sizeBefore = size;
  });

  // Taking up a tool starts its line afresh.
  $effect(() => {
    void board.tool;
    line = null;
  });

  const markerOf = ({ target }: Event): Marker | undefined =>
    markers.find(
      ({ id }) =>
        target instanceof Element && id === target.closest<HTMLElement>('[data-marker]')?.dataset.marker,
    );

  function choose(marker: Marker, aims: boolean): void {
    if (aims) return aim(marker, 'toggle');
    // A spell that has no target yet takes the first that is clicked.
    if (marker.kind !== 'source' && marker.id !== caster?.id) aim(marker, 'first');
    board.selectedId = marker.id;
  }

  function pickPoint(press: PointerEvent, tool: Extract<Tool, { kind: 'pick' }>): void {
    const point = viewport.under(press);
    const marker = markerOf(press);
    followPress(press, null, (how) => {
      if (how === 'cancel') return;
      tool.take(point, marker?.id);
      board.use(null);
    });
  }

  function drawLine(press: PointerEvent, kind: 'ruler' | 'scale'): void {
    const pointOf = (event: PointerEvent): Point =>
      kind === 'ruler'
        ? (markerOf(event)?.at ?? board.snapped(viewport.under(event)))
        : viewport.under(event);
    const from = pointOf(press);
    line = null;
    followPress(
      press,
      (event) => (line = { from, to: pointOf(event) }),
      (how) => {
        if (how === 'cancel') line = null;
        else if (line && kind === 'scale') dialogs.open(ScaleDialog, line);
      },
    );
  }

  function dragMarker(press: PointerEvent, marker: Marker): void {
    const start = viewport.under(press);
    function drag(event: PointerEvent): void {
      const { x, y } = viewport.under(event);
      const to = board.snapped({ x: marker.at.x + x - start.x, y: marker.at.y + y - start.y });
      if (!marker.carrierId) move.to(marker, viewport.inSight(to));
    }
    followPress(press, drag, (how) => {
      if (how === 'click') choose(marker, press.shiftKey);
      else if (how === 'drop') void move.drop();
      else move.cancel();
    });
  }

  function onpointerdown(press: PointerEvent): void {
    if (press.button !== 0 || !press.isPrimary) return;
    const marker = markerOf(press);
    const { tool } = board;
    if (tool?.kind === 'pick') pickPoint(press, tool);
    else if (tool) drawLine(press, tool.kind);
    else if (marker) dragMarker(press, marker);
    else followPress(press, null, (how) => how === 'click' && (board.selectedId = null));
  }

  /** The view goes along, so that keys cannot walk a marker out of sight. */
  function walk(marker: Marker, to: Point): void {
    move.to(marker, to);
    viewport.reveal(to);
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    const marker = markerOf(event);
    const [across = 0, down = 0] = ARROWS[key] ?? [];
    const step = (event.shiftKey ? 1 : GRID_FEET) * scene.unitsPerFoot;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS && marker && !marker.carrierId)
      walk(marker, { x: marker.at.x + across * step, y: marker.at.y + down * step });
    else if (key in ARROWS) viewport.pan(-across * 60, -down * 60);
    else if (['+', '=', '-'].includes(key)) viewport.zoomBy(key === '-' ? 0.8 : 1.25);
    else if (marker && (key === 'Enter' || key === ' ')) choose(marker, event.shiftKey);
    else if (marker && (key === 'Delete' || key === 'Backspace'))
      void store.runWithUndo('marker.remove', { markerId: marker.id });
    else return;
    event.preventDefault();
  }

  function dismiss({ key, defaultPrevented }: KeyboardEvent): void {
    if (key !== 'Escape' || defaultPrevented) return;
    board.selectedId = null;
    board.tool = null;
  }
</script>

<svelte:window onkeydown={dismiss} />

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class={['map', { tooled: board.tool }]}
  role="application"
  aria-label="Map of {scene.name}"
  tabindex="0"
  bind:clientWidth={viewport.width}
  bind:clientHeight={viewport.height}
  {@attach (element) => untrack(() => viewport.attach(element, (event) => !board.tool && !markerOf(event)))}
  {onpointerdown}
  {onkeydown}
  onkeyup={({ key }) => key in ARROWS && move.drop()}
>
  <MapLayers {markers} {moving} {caster} {quote} line={board.tool ? line : null} />
  {#if markers.length === 0 && !scene.image}
    <div class="empty stack hint">
      <h2 class="title">An empty map</h2>
      <p>
        {isAvailable('addSource')
          ? 'Add Sources and tokens, or drop a picture or a Universal VTT file here. Or play without a map: the list (L) has typed distances.'
          : 'Add tokens, or drop a picture or a Universal VTT file here.'}
      </p>
    </div>
  {/if}
</div>

{#each move.crossing && moving ? [{ ...move.crossing, end: moving.at }] : [] as { at, spells, end } (at)}
  <Dialog title="That path crosses a waiting spell" onclose={() => move.cancel()}>
    <p>{list(spells)} would have fired on the way.</p>
    {#snippet buttons()}
      <button type="button" onclick={() => move.land(end)}>Go past it</button>
      <button type="button" class="primary" onclick={() => move.land(at)}>Stop there</button>
    {/snippet}
  </Dialog>
{/each}

<style>
  .map {
    position: relative;
    flex: 1;
    overflow: clip;
    contain: strict;
    cursor: move;
    user-select: none;
    touch-action: none;
  }
  .map:focus-visible {
    outline-width: 1px;
  }
  .hint {
    position: absolute;
    inset: 0;
    justify-content: center;
    pointer-events: none;
  }
  .tooled,
  .tooled :global(.marker) {
    cursor: crosshair !important;
  }
</style>
