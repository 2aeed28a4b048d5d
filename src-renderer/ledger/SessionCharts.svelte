<script lang="ts">
  import { moment } from '#shared/format/time';
  import type { SessionNumber } from '#shared/model/session';
  import type { Series } from '#shared/views/ledger';
  import { live } from '../client/live.svelte';
  import { SYSTEMS } from '../systems';

  const WIDTH = 320;
  const HEIGHT = 44;
  const PAD = 4;

  interface Props {
    session: SessionNumber;
    seek: (entryId: string) => unknown;
  }

  let { session, seek }: Props = $props();

  const chart = live('ledger.chart', () => ({ session }));
  const all = $derived(chart.value ?? []);
  const steps = $derived(all.flatMap(({ points }) => points.map(({ step }) => step)));
  const first = $derived(Math.min(...steps));
  const last = $derived(Math.max(...steps) + 1);
  let hovered = $state.raw<{ series: Series; index: number } | null>(null);

  const xOf = (step: number): number => PAD + ((step - first) / (last - first)) * (WIDTH - 2 * PAD);

  function yOf({ ceiling, points }: Series, value: number): number {
    const top = Math.max(1, ceiling, ...points.map((point) => point.value));
    return HEIGHT - PAD - (value / top) * (HEIGHT - 2 * PAD);
  }

  /** A path that steps from each value to the next. */
  function outline(series: Series): string {
    const moves = series.points.map(({ step, value }, index) => {
      const x = xOf(step);
      const y = yOf(series, value);
      return index === 0 ? `M${x},${y}` : `H${x}V${y}`;
    });
    return `${moves.join('')}H${WIDTH - PAD}`;
  }

  const indexIn = (series: Series): number =>
    hovered?.series === series ? hovered.index : series.points.length - 1;

  function hover(
    series: Series,
    { clientX, currentTarget }: PointerEvent & { currentTarget: HTMLElement },
  ): void {
    const { left, width } = currentTarget.getBoundingClientRect();
    const gaps = series.points.map(({ step }) => Math.abs(xOf(step) - ((clientX - left) / width) * WIDTH));
    hovered = { series, index: gaps.indexOf(Math.min(...gaps)) };
  }

  function step(series: Series, { key }: KeyboardEvent): void {
    const index = indexIn(series) + Number(key === 'ArrowRight') - Number(key === 'ArrowLeft');
    if (series.points[index]) hovered = { series, index };
  }
</script>

{#if all.length > 0}<h3 class="caption">Over the session</h3>{/if}
{#each all as series (series.character.id + series.figure)}
  {const point = $derived(series.points[indexIn(series)])}
  {#if point}
    <figure class={SYSTEMS[series.system].tone}>
      <figcaption class="row small">
        <span class="grow clip"><b>{series.character.name}</b> {series.figure}</span>
        <span class="figure"><b>{point.value}</b> <span class="muted">{moment(point.clock)}</span></span>
      </figcaption>
      <button
        class="quiet"
        aria-label="{series.figure} of {series.character.name}: {point.value} on {moment(
          point.clock,
        )}. Go to the entry; arrow keys choose another."
        onpointermove={(event) => hover(series, event)}
        onpointerleave={() => (hovered = null)}
        onkeydown={(event) => step(series, event)}
        onclick={() => seek(point.entryId)}
      >
        <svg viewBox="0 0 {WIDTH} {HEIGHT}">
          <path class="area" d="{outline(series)}V{HEIGHT - PAD}H{xOf(series.points[0]?.step ?? first)}Z" />
          <path class="limit" d="M{PAD},{yOf(series, series.ceiling)}H{WIDTH - PAD}" />
          <path d={outline(series)} />
          <circle cx={xOf(point.step)} cy={yOf(series, point.value)} r="3" />
        </svg>
      </button>
    </figure>
  {/if}
{/each}

<style>
  button,
  svg {
    width: 100%;
    padding: 0;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
  }
  .area {
    fill: currentColor;
    stroke: none;
    opacity: 0.14;
  }
  .limit {
    stroke: var(--edge);
    stroke-width: 1;
    stroke-dasharray: 3 3;
  }
  circle {
    fill: currentColor;
  }
</style>
