<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { joined } from '#shared/format/text';
  import type { WellspringDraft } from '#shared/model/wellspring';
  import type { WellspringQuote } from '#shared/views/wellspring';
  import Row from '../../../cast/fields/Row.svelte';
  import { getTable } from '../../../client/table';
  import { distanceIn, optional } from '../../../ui/formats';
  import Menu, { type MenuItem } from '../../../ui/Menu.svelte';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import Remove from '../../../ui/Remove.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { noDistance } from '../sources/no-distance';

  type Source = WellspringQuote['sources'][number];

  interface Props {
    draws: WellspringDraft['draws'];
    distances: WellspringDraft['distances'];
    quote: WellspringQuote | null;
  }

  let { draws = $bindable(), distances = $bindable(), quote }: Props = $props();

  const table = getTable();
  const sources = $derived(quote?.sources ?? []);
  const {
    before = 0,
    paid = 0,
    overdraw = 0,
  } = $derived(quote?.payment ?? { before: 0, paid: 0, overdraw: 0 });
  const named = $derived(
    typeof draws === 'string'
      ? sources.filter(({ draw }) => draw > 0).map(({ id, draw }) => ({ sourceId: id, thaums: draw }))
      : draws,
  );
  /** A Source that is stepped down to nothing keeps its row, or the next row would move under the pointer. */
  const handled = new SvelteSet<string>();
  const listedIds = $derived([...new Set([...handled, ...named.map(({ sourceId }) => sourceId)])]);
  const listed = $derived(listedIds.flatMap((id) => sources.filter((source) => source.id === id)));
  const others = $derived(
    sources
      .filter(({ id, reach, feet }) => !listedIds.includes(id) && (reach > 0 || feet === null))
      .toSorted((a, b) => b.reach - a.reach),
  );
  const isSecret = ({ id }: Source): boolean =>
    table.view.magic.wellspring.sources.some((source) => source.id === id && source.secret);
  /** The strongest unused Source that the player knows of. */
  const spare = $derived(others.find((source) => !isSecret(source)));
  const reachText = ({ feet, reach }: Source): string =>
    feet === null && reach === 0 ? 'how far?' : `up to ${reach}`;

  const typedFeet = (id: string): number | null =>
    distances.find(({ sourceId }) => sourceId === id)?.feet ?? null;

  function measure(sourceId: string, feet: number | null): void {
    const rest = distances.filter((each) => each.sourceId !== sourceId);
    distances = feet === null ? rest : [...rest, { sourceId, feet }];
  }

  /** A Source that is named with no amount gives what the quote says. */
  function amountOf({ id, draw }: Source): number {
    const own = named.find(({ sourceId }) => sourceId === id);
    return own ? (own.thaums ?? draw) : 0;
  }

  function draw(sourceId: string, thaums: number | null): void {
    for (const id of [...listedIds, sourceId]) handled.add(id);
    const rest = named.filter((each) => each.sourceId !== sourceId);
    const place = named.findIndex((each) => each.sourceId === sourceId);
    draws = thaums === 0 ? rest : rest.toSpliced(place < 0 ? rest.length : place, 0, { sourceId, thaums });
  }

  const groups = $derived<MenuItem[][]>([
    others.map((source) => ({
      label: source.name,
      hint: joined([isSecret(source) && 'secret', reachText(source)]),
      run: () => draw(source.id, null),
    })),
    [
      { label: 'Use Sources first', run: () => (draws = 'spare') },
      { label: 'Risk the least Harm', run: () => (draws = 'safe') },
      { label: 'Wellspring alone', run: () => (draws = []) },
    ],
  ]);
</script>

<Row label="From" group="Payment">
  <div class="row own">
    <span class="well">Wellspring</span>
    <span class="grow muted small figure">{quote ? `${before} → ${before - paid}` : ''}</span>
    {#if overdraw > 0}<span class="bad small figure">
        <output aria-label="Overdrawn">{overdraw}</output> short
      </span>{/if}
    <output class="amount" aria-label="From the Wellspring">{paid}</output>
  </div>
  {#each listed as source (source.id)}
    <div class="row">
      <span class="fire clip" title={source.name}>{source.name}</span>
      {#if isSecret(source)}<span class="tag">secret</span>{/if}
      <span class="row muted small figure facts">
        {#if source.feet === null || source.typed || table.isPast}
          <ParsedInput
            name="feet {source.id}"
            class="feet"
            bind:value={() => typedFeet(source.id), (feet) => measure(source.id, feet)}
            format={optional(distanceIn(table.view.units))}
            aria-label="Distance to {source.name}"
            placeholder={source.feet === null ? noDistance(source) : table.distance(source.feet)}
          />
        {:else}up to {source.reach}{/if}
      </span>
      <Stepper
        name="draw {source.id}"
        label="Draw from {source.name}"
        max={Math.max(source.reach, amountOf(source))}
        bind:value={() => amountOf(source), (thaums) => draw(source.id, thaums)}
      />
    </div>
  {/each}
  {#each quote?.absent ?? [] as { id, name } (id)}
    <div class="row">
      <span class="fire clip">{name}</span>
      <span class="bad small facts">not in this scene</span>
      <Remove label="Take {name} off the spell" onclick={() => draw(id, 0)} />
    </div>
  {/each}
  <div class="row offers">
    {#if spare}
      <button
        type="button"
        class={['compact spare', overdraw > 0 ? 'fire' : 'quiet muted']}
        aria-label="Draw on {spare.name}"
        onclick={() => draw(spare.id, null)}
      >
        <span class="clip">+ {spare.name}</span><span class="figure">{reachText(spare)}</span>
      </button>
    {:else if quote && listed.length === 0}
      <span class="muted small">No Source in reach</span>
    {/if}
    <span class="grow"></span>
    {#if others.length + listed.length > 0}
      {const more = $derived(others.length - (spare ? 1 : 0))}
      <Menu class="quiet compact muted" label="More Sources" {groups}>{more > 0 ? `${more} more` : '⋯'}</Menu>
    {/if}
  </div>
</Row>

<style>
  .row {
    gap: 0.4rem;
    width: 100%;
    min-height: 26px;
  }
  .own {
    min-height: var(--height);
    margin-bottom: -0.2rem;
  }
  .offers {
    gap: 0;
    margin-bottom: 0.15rem;
  }
  .spare {
    flex: 0 1 auto;
    min-width: 0;
    margin-left: -0.55rem;
  }
  .row.facts,
  .facts {
    flex: 1 0 auto;
    width: auto;
  }
  .amount {
    font-weight: 620;
    font-variant-numeric: tabular-nums;
  }
  .facts :global(.feet) {
    width: 4.6rem;
    min-height: 24px;
    padding: 0 0.3rem;
    color: var(--ink);
  }
</style>
