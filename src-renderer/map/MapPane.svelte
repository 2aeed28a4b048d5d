<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { joined, list, thaums } from '#shared/format';
  import type { Point } from '#shared/model/basics';
  import type { Marker } from '#shared/views/map';
  import { getCasting } from '../cast/model/casting.svelte';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { getTable, spellsOn } from '../client/table';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Backdrop from './Backdrop.svelte';
  import { getBoard } from './board.svelte';
  import { GRID_FEET } from './grid';
  import MapFooter from './MapFooter.svelte';
  import Markers from './Markers.svelte';
  import { follow, Move } from './move.svelte';
  import ScaleDialog from './ScaleDialog.svelte';
  import Traces from './Traces.svelte';

  const CELL_PIXELS = 5;
  const MOST_DRAWS = 6;
  const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  /** What can be done with the selected marker. */
  let { buttons }: { buttons: Snippet<[Marker]> } = $props();

  const table = getTable();
  const casting = getCasting();
  const board = getBoard();

  const { viewport } = board;
  const move = new Move(table);
  let line = $state.raw<{ from: Point; to: Point } | null>(null);
  let missing = $state<string | null>(null);

  const scene = $derived(table.view.scene);
  const moving = $derived(move.moving);
  const movingId = $derived(moving?.id);
  const markers = $derived(
    moving
      ? scene.markers.map((each) =>
          (each.carrierId ?? each.id) === moving.id ? { ...each, at: moving.at } : each,
        )
      : scene.markers,
  );
  const casterId = $derived(casting.caster?.id ?? null);
  // As text, so that the map is surveyed again only when the targets change.
  const aimed = $derived(JSON.stringify(casting.quote?.targets.flatMap(({ id }) => id ?? []) ?? []));
  const targetIds = $derived<string[]>(JSON.parse(aimed));
  const area = $derived(casting.untouched || moving ? null : (casting.quote?.area ?? null));

  const survey = live('map.survey', () => (casterId ? { casterId, targetIds, moving } : null));
  // Where the caster stands changes nothing in the overlay, so only a moving Source asks for it again.
  const movingSource = $derived(
    moving && markers.some(({ id, source, carrierId }) => source && (carrierId ?? id) === moving.id)
      ? moving
      : null,
  );
  const overlay = live('map.overlay', () => {
    const cells = (pixels: number): number => Math.max(1, Math.min(240, Math.ceil(pixels / CELL_PIXELS)));
    const wanted = board.overlay && scene.props.length > 0;
    return wanted
      ? {
          casterId,
          moving: movingSource,
          box: viewport.box,
          columns: cells(viewport.width),
          rows: cells(viewport.height),
        }
      : null;
  });
  const reaches = $derived(casting.caster?.wellspring ? (survey.value?.sources ?? []) : []);
  const drawIds = $derived(
    reaches
      .filter(({ reach }) => reach > 0)
      .sort((a, b) => b.reach - a.reach)
      .slice(0, MOST_DRAWS)
      .map(({ id }) => id),
  );
  const notes = $derived.by(() => {
    const sources = reaches.flatMap(({ id, feet, typed, reach }) =>
      feet === null
        ? []
        : [[id, `${table.distance(feet)}${typed ? ' typed' : ''} · ${thaums(reach)}`] as const],
    );
    return new Map([
      ...(survey.value?.targets ?? []).map(({ id, feet }) => [id, table.distance(feet)] as const),
      ...sources,
      ...markers.flatMap(({ id }) => {
        const under = spellsOn(table.view, id);
        const feet = survey.value?.targets.find((each) => each.id === id)?.feet;
        return under.length > 0
          ? [[id, joined([feet !== undefined && table.distance(feet), ...under])] as const]
          : [];
      }),
      ...(casterId && board.suggested ? [[casterId, board.suggested.text] as const] : []),
    ]);
  });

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
    if (aims) casting.aim(marker);
    else board.selectedId = marker.id;
  }

  function onpointerdown(press: PointerEvent): void {
    if (press.button !== 0 || !press.isPrimary) return;
    const marker = markerOf(press);
    const { tool } = board;
    const start = viewport.under(press);
    if (tool?.kind === 'pick') {
      follow(
        press,
        () => undefined,
        (how) => {
          if (how === 'cancel') return;
          tool.take(marker?.at ?? start);
          board.use(null);
        },
      );
    } else if (tool) {
      const end = (event: PointerEvent): Point =>
        tool.kind === 'ruler'
          ? (markerOf(event)?.at ?? board.snapped(viewport.under(event)))
          : viewport.under(event);
      const from = end(press);
      line = null;
      follow(
        press,
        (event) => (line = { from, to: end(event) }),
        (how) => {
          if (how === 'cancel') line = null;
          else if (line && tool.kind === 'scale') dialogs.open(ScaleDialog, line);
        },
      );
    } else if (marker) {
      const drag = (event: PointerEvent): void => {
        const { x, y } = viewport.under(event);
        if (!marker.carrierId)
          move.to(marker, board.snapped({ x: marker.at.x + x - start.x, y: marker.at.y + y - start.y }));
      };
      follow(press, drag, (how) =>
        how === 'click' ? choose(marker, press.shiftKey) : how === 'drop' ? move.drop() : move.cancel(),
      );
    } else {
      follow(
        press,
        () => undefined,
        (how) => how === 'click' && (board.selectedId = null),
      );
    }
  }

  function onkeydown(event: KeyboardEvent): void {
    const { key } = event;
    const marker = markerOf(event);
    const [across = 0, down = 0] = ARROWS[key] ?? [];
    const step = (event.shiftKey ? 1 : GRID_FEET) * scene.unitsPerFoot;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS && marker && !marker.carrierId)
      move.to(marker, { x: marker.at.x + across * step, y: marker.at.y + down * step });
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
  <Backdrop map={scene} {viewport} overlay={overlay.value} bind:missing />
  <Traces
    {markers}
    {casterId}
    {targetIds}
    {area}
    {drawIds}
    inHandId={movingId ?? board.selectedId}
    line={board.tool ? line : null}
  />
  <Markers
    {markers}
    {viewport}
    {notes}
    {casterId}
    important={drawIds}
    prominent={[...targetIds, board.selectedId, movingId]}
  />
</div>
<MapFooter
  missing={!!scene.image && missing === scene.image.file}
  inReach={reaches.some(({ feet }) => feet !== null) ? survey.value?.total : undefined}
  best={overlay.value?.most}
  {buttons}
/>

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
    position: absolute;
    inset: 0;
    overflow: clip;
    contain: strict;
    cursor: move;
    user-select: none;
    touch-action: none;
  }
  .map:focus-visible {
    outline-width: 1px;
  }
  .tooled,
  .tooled :global(.marker) {
    cursor: crosshair !important;
  }
</style>
