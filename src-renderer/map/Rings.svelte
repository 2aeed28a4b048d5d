<script lang="ts">
  import type { Marker } from '#shared/views/map';
  import type { Viewport } from '../drawing/viewport.svelte';

  interface Props {
    sources: Marker[];
    viewport: Viewport;
    /** Over a picture, a dark line under each ring sets it off. */
    outlined: boolean;
  }

  let { sources, viewport, outlined }: Props = $props();

  const k = $derived(viewport.transform.k);
</script>

{#each sources as { id, at, source } (id)}
  {const { x, y } = $derived(viewport.toScreen(at))}
  {const band = $derived((source?.rings[0]?.radius ?? 0) * k)}
  {#each source?.rings.filter(({ radius }) => band > 6 && radius * k < 4000) ?? [] as { radius } (radius)}
    {#if outlined}<circle class="outline" cx={x} cy={y} r={radius * k} />{/if}
    <circle class={{ outlined }} cx={x} cy={y} r={radius * k} />
  {/each}
{/each}

<style>
  circle {
    fill: none;
    stroke: var(--fire);
    stroke-dasharray: 2 5;
    stroke-opacity: 0.5;
  }
  .outline {
    stroke: #161210;
    stroke-dasharray: none;
    stroke-opacity: 0.8;
    stroke-width: 3;
  }
  .outlined {
    stroke: var(--flame);
    stroke-dasharray: 5 4;
    stroke-opacity: 1;
    stroke-width: 1.3;
  }
</style>
