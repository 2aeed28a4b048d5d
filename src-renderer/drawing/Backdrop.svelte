<script lang="ts">
  import type { MapView, Overlay } from '#shared/views/map';
  import { GRID_FEET } from './grid';
  import type { Viewport } from './viewport.svelte';

  const RETRY_MS = 1_500;
  const GLOW = [240, 168, 72];

  interface Props {
    map: MapView;
    viewport: Viewport;
    overlay: Overlay | null;
    /** The image file that could not be shown. */
    missing?: string | null;
  }

  let { map, viewport, overlay, missing = $bindable(null) }: Props = $props();

  const { x, y, k } = $derived(viewport.transform);
  const image = $derived(map.image?.file === missing ? null : map.image);
  // Far out, squares double until they are large enough to see.
  const square = $derived(GRID_FEET * map.unitsPerFoot * k);
  const step = $derived(square * 2 ** Math.max(0, Math.ceil(Math.log2(16 / square))));

  // A missing file may be put back, or chosen again in another window.
  $effect(() => {
    if (!missing) return;
    const src = `maps/${missing}`;
    const timer = setInterval(
      () => Object.assign(new Image(), { onload: () => (missing = null), src }),
      RETRY_MS,
    );
    return () => clearInterval(timer);
  });

  function paint(canvas: HTMLCanvasElement): void {
    if (!overlay) return;
    const { columns, rows, totals, most } = overlay;
    const picture = new ImageData(columns, rows);
    totals.forEach((total, cell) => {
      picture.data.set(GLOW, cell * 4);
      picture.data[cell * 4 + 3] = (total / most) ** 1.25 * (image ? 130 : 92);
    });
    if (canvas.width !== columns || canvas.height !== rows)
      Object.assign(canvas, { width: columns, height: rows });
    canvas.getContext('2d')?.putImageData(picture, 0, 0);
  }
</script>

{#if image?.file}
  <img
    src="maps/{image.file}"
    alt=""
    draggable="false"
    width={image.width}
    height={image.height}
    style:transform="translate({x}px, {y}px) scale({k})"
    onerror={() => (missing = image.file)}
  />
{:else}
  <div class="grid" style:background-size="{step}px {step}px" style:background-position="{x}px {y}px"></div>
{/if}
{#if overlay && overlay.most > 0}
  {const corner = $derived(viewport.toScreen(overlay.box))}
  {const across = $derived((overlay.box.width * k) / overlay.columns)}
  {const down = $derived((overlay.box.height * k) / overlay.rows)}
  <canvas {@attach paint} style:transform="translate({corner.x}px, {corner.y}px) scale({across}, {down})"
  ></canvas>
{/if}

<style>
  img,
  canvas,
  .grid {
    position: absolute;
    top: 0;
    left: 0;
    transform-origin: 0 0;
    pointer-events: none;
  }
  .grid {
    width: 100%;
    height: 100%;
    opacity: 0.55;
    background-image:
      linear-gradient(var(--line) 1px, transparent 1px),
      linear-gradient(90deg, var(--line) 1px, transparent 1px);
  }
</style>
