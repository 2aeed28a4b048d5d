<script lang="ts">
  import { joined } from '#shared/format/text';
  import type { CharacterStory } from '#shared/views/book';
  import { SYSTEMS } from '../systems';

  const MOST_LABELS = 12;

  let { chart }: { chart: CharacterStory['charts'][number] } = $props();

  const { columns, figure, shows } = $derived(chart);
  const top = $derived(
    Math.max(1, ...columns.flatMap(({ steps }) => steps.flatMap(({ value, ceiling }) => [value, ceiling]))),
  );
  /** Places and widths are percentages of the chart, in which all sessions are equally wide. */
  const steps = $derived(
    columns.flatMap((column, place) =>
      column.steps.map((step, index) => {
        const width = 100 / columns.length / column.steps.length;
        return { ...step, from: (100 * place) / columns.length + index * width, width };
      }),
    ),
  );
  const labelEvery = $derived(Math.ceil(columns.length / MOST_LABELS));
  let pointed = $state<number | null>(null);

  const depth = (value: number): number => 100 - (100 * value) / top;

  const outline = (of: 'value' | 'ceiling'): string =>
    steps
      .map((step, index) => `${index === 0 ? 'M0,' : 'V'}${depth(step[of])}H${step.from + step.width}`)
      .join('');

  function reading({ from, to, steps }: (typeof columns)[number]): string {
    const sessions = from === to ? `Session ${from}` : `Sessions ${from} to ${to}`;
    return `${sessions}: ${steps.map(({ value }) => value).join(', ')} of ${steps.at(-1)?.ceiling}`;
  }

  const caption = $derived(joined([figure, shows && `at its ${shows} in each session`], ' '));
  const key = $derived(
    joined([`0 to ${top}`, steps.some(({ isMarked }) => isMarked) && 'red marks the worst Slippage']),
  );
  const column = $derived(pointed === null ? undefined : columns[pointed]);
</script>

<figure class={SYSTEMS[chart.system].tone}>
  <figcaption class="small muted clip">{caption} · {column ? reading(column) : key}</figcaption>
  <div
    class="plot"
    role="img"
    aria-label={columns.map(reading).join('. ')}
    onpointerleave={() => (pointed = null)}
  >
    <svg viewBox="0 0 100 100" preserveAspectRatio="none">
      <path class="area" d="{outline('value')}V100H0Z" />
      <path class="limit" d={outline('ceiling')} />
      <path d={outline('value')} />
    </svg>
    {#each steps.filter(({ isMarked }) => isMarked) as { from, width, value }, index (index)}
      <i style:left="{shows ? from + width / 2 : from}%" style:top="{depth(value)}%"></i>
    {/each}
    {#each columns as { from }, place (from)}
      <div class="session" role="presentation" onpointerenter={() => (pointed = place)}>
        {#if place % labelEvery === 0}<span class="muted figure">
            {place === 0 && columns.length < 9 ? 'Session ' : ''}{from}
          </span>{/if}
      </div>
    {/each}
  </div>
</figure>

<style>
  .plot {
    position: relative;
    display: flex;
    height: 4.6rem;
    margin: 0.3rem 0 1.3rem;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 1.5;
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: currentColor;
    stroke: none;
    opacity: 0.12;
  }
  .limit {
    stroke: var(--edge);
    stroke-width: 1;
    stroke-dasharray: 3 3;
  }
  i {
    position: absolute;
    width: 0.6rem;
    height: 0.6rem;
    border-radius: 50%;
    background: var(--bad);
    translate: -50% -50%;
  }
  .session {
    position: relative;
    flex: 1;
  }
  .session:hover {
    background: color-mix(in srgb, currentColor 8%, transparent);
  }
  span {
    position: absolute;
    top: calc(100% + 0.2rem);
    font-size: 0.82rem;
  }
</style>
