<script lang="ts">
  import type { Point } from '#shared/model/basics';
  import type { Aiming, Marker, Zone } from '#shared/views/map';
  import { live } from '../client/live.svelte';
  import { getTable } from '../client/table';
  import { getBoard } from './board.svelte';
  import type { Disc } from '../drawing/labels';
  import Rings from './Rings.svelte';
  import SpellLines from '../drawing/SpellLines.svelte';

  interface Props {
    /** The Sources whose rings are shown. */
    ringed: Marker[];
    discs: Map<string, Disc>;
    aiming: Aiming;
    zones: Zone[];
    /** The line that is being drawn with the ruler or to set the scale. */
    line: { from: Point; to: Point } | null;
  }

  let { ringed, discs, aiming, zones, line }: Props = $props();

  const table = getTable();
  const board = getBoard();

  const { viewport } = board;
  const { k } = $derived(viewport.transform);
  const caster = $derived(discs.get(aiming.casterId ?? ''));
  const length = live('map.measure', () => line);
</script>

{#snippet trace(kind: string, from: Point, to: Point)}
  <line class="outline" x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
  <line class={kind} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />
{/snippet}

{#snippet disc(kind: string, { x, y }: Point, r: number)}
  <circle class={kind} cx={x} cy={y} {r} />
{/snippet}

<svg aria-hidden="true">
  <Rings sources={ringed} {viewport} outlined={!!table.view.scene.image} />
  {#each zones as { point, radius, holds }, index (index)}
    {@render disc('outline', viewport.toScreen(point), radius * k)}
    {@render disc(holds ? 'zone holds' : 'zone', viewport.toScreen(point), radius * k)}
  {/each}
  <SpellLines {aiming} {discs} {viewport} />
  {#if board.suggested && caster}
    {@render trace('step', caster, viewport.toScreen(board.suggested.at))}
    {@render disc('step', viewport.toScreen(board.suggested.at), caster.radius)}
  {/if}
  {#if line}
    {const from = $derived(viewport.toScreen(line.from))}
    {const to = $derived(viewport.toScreen(line.to))}
    {@render trace('ruler', from, to)}
    {#if length.value !== null && board.tool?.kind === 'ruler'}
      <text class="length" x={(from.x + to.x) / 2} y={(from.y + to.y) / 2 - 14}>
        {table.distance(length.value)}
      </text>
    {/if}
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
  /* A dark line under a bright one shows on any art, and in either theme. */
  .outline {
    fill: none;
    stroke: #161210;
    stroke-opacity: 0.85;
    stroke-width: 5;
  }
  .ruler {
    stroke: #f1e9da;
  }
  .zone {
    fill: #8f74f5;
    fill-opacity: 0.22;
    stroke: #c9bbff;
    stroke-dasharray: 8 5;
    stroke-width: 2.2;
  }
  .holds {
    fill-opacity: 0.38;
    stroke-dasharray: none;
  }
  .step {
    fill: #8fcbe6;
    fill-opacity: 0.25;
    stroke: #8fcbe6;
    stroke-width: 2;
    stroke-dasharray: 4 3;
  }
  circle.step {
    stroke: var(--well);
  }
  .length {
    fill: var(--ink);
    stroke: var(--ground);
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
    font-weight: 650;
    text-anchor: middle;
  }
</style>
