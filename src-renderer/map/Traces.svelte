<script lang="ts">
  import type { Point } from '#shared/model/basics';
  import type { Marker } from '#shared/views/map';
  import type { CommonQuote } from '#shared/views/quote';
  import { live } from '../client/live.svelte';
  import { getTable } from '../client/table';
  import { rootTextSize } from '../ui/appearance';
  import { getBoard } from './board.svelte';
  import Rings from './Rings.svelte';

  interface Props {
    markers: Marker[];
    casterId: string | null;
    targetIds: string[];
    area: CommonQuote['area'];
    inHandId: string | null;
    drawIds: string[];
    line: { from: Point; to: Point } | null;
  }

  let { markers, casterId, targetIds, area, inHandId, drawIds, line }: Props = $props();

  const table = getTable();
  const board = getBoard();

  const { viewport } = board;
  const rem = rootTextSize();
  const placeOf = (id: string | null): Point | undefined => markers.find((marker) => marker.id === id)?.at;

  const { scene } = $derived(table.view);
  const zones = $derived([
    ...scene.zones,
    ...[...board.sketches.values()]
      .flat()
      .flatMap(({ text, rule }) =>
        rule.kind === 'near' && rule.scene.id === scene.id
          ? { text, point: rule.point, radius: rule.feet * scene.unitsPerFoot, holds: false }
          : [],
      ),
  ]);
  const length = live('map.measure', () => line);
</script>

{#snippet trace(kind: string, from: Point | undefined, to: Point | undefined)}
  {#if from && to}
    {const [a, b] = $derived([viewport.toScreen(from), viewport.toScreen(to)])}
    {#if scene.image}<line class="casing" x1={a.x} y1={a.y} x2={b.x} y2={b.y} />{/if}
    <line class={kind} x1={a.x} y1={a.y} x2={b.x} y2={b.y} />
  {/if}
{/snippet}

{#snippet disc(kind: string, at: Point | undefined, r: number)}
  {#if at}
    {const { x, y } = $derived(viewport.toScreen(at))}
    <circle class={kind} cx={x} cy={y} {r} />
  {/if}
{/snippet}

<svg aria-hidden="true">
  <Rings {markers} {viewport} {inHandId} cased={!!scene.image} />
  {#each zones as { text, point, radius, holds }, index (index)}
    {const { x, y } = $derived(viewport.toScreen(point))}
    <circle class={{ holds }} cx={x} cy={y} r={radius * viewport.transform.k} />
    <text class="zone" {x} y={y - radius * viewport.transform.k - 6}>{text}</text>
  {/each}
  {#each drawIds as id (id)}{@render trace('draw', placeOf(casterId), placeOf(id))}{/each}
  {#each targetIds as id (id)}{@render trace('aim', placeOf(casterId), placeOf(id))}{/each}
  {#each area?.discs ?? [] as { at, radius }, index (index)}{@render disc(
      'area',
      at,
      radius * viewport.transform.k,
    )}{/each}
  {#each area?.inside ?? [] as { id } (id)}{@render disc('inside', placeOf(id), 1.55 * rem)}{/each}
  {#if board.suggested}
    {@render trace('step', placeOf(casterId), board.suggested.at)}
    {@render disc('step', board.suggested.at, 1.1 * rem)}
  {/if}
  {@render trace('ruler', line?.from, line?.to)}
  {#if line && length.value !== null && board.tool?.kind === 'ruler'}
    {const { x, y } = $derived(
      viewport.toScreen({
        x: (line.from.x + line.to.x) / 2,
        y: (line.from.y + line.to.y) / 2,
      }),
    )}
    <text class="length" {x} y={y - 10}>{table.distance(length.value)}</text>
  {/if}
</svg>

<style>
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  line {
    stroke-width: 2;
  }
  .casing {
    stroke: var(--ground);
    stroke-opacity: 0.7;
    stroke-width: 4.5;
  }
  .draw {
    stroke: var(--flame);
  }
  .aim {
    stroke: var(--bad);
    stroke-dasharray: 6 5;
  }
  .ruler {
    stroke: var(--ink);
  }
  circle {
    fill: var(--normality);
    fill-opacity: 0.1;
    stroke: var(--normality);
    stroke-dasharray: 5 4;
  }
  .holds {
    fill-opacity: 0.22;
    stroke-dasharray: none;
  }
  .area,
  .inside {
    fill: var(--bad);
    fill-opacity: 0.14;
    stroke: var(--bad);
    stroke-dasharray: none;
  }
  .inside {
    stroke-width: 3;
    stroke-dasharray: 3 3;
  }
  .step {
    fill: var(--well);
    stroke: var(--well);
    stroke-width: 2;
    stroke-dasharray: 4 3;
  }
  text {
    stroke: var(--ground);
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
    text-anchor: middle;
  }
  .zone {
    fill: var(--normality);
    font-size: 0.88rem;
  }
  .length {
    fill: var(--ink);
    font-weight: 650;
  }
</style>
