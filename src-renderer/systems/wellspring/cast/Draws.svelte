<script lang="ts">
  import type { WellspringDraft } from '#shared/model/wellspring';
  import type { WellspringQuote } from '#shared/views/wellspring';
  import { getTable } from '../../../client/table';
  import { distanceIn, optional } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import Term from '../../../ui/Term.svelte';

  const MOST_LISTED = 5;

  interface Props {
    draws: WellspringDraft['draws'];
    distances: WellspringDraft['distances'];
    quote: WellspringQuote;
  }

  let { draws = $bindable(), distances = $bindable(), quote }: Props = $props();

  const table = getTable();

  let showingAll = $state(false);
  const typedFeet = (id: string): number | null =>
    distances.find(({ sourceId }) => sourceId === id)?.feet ?? null;
  const usable = $derived(
    quote.sources.filter(
      ({ id, reach, draw, feet }) => reach > 0 || draw > 0 || feet === null || typedFeet(id) !== null,
    ),
  );
  const strongest = $derived(usable.toSorted((a, b) => b.reach - a.reach).slice(0, MOST_LISTED));
  const listed = $derived(
    usable.filter(
      (source) =>
        showingAll || source.draw > 0 || typedFeet(source.id) !== null || strongest.includes(source),
    ),
  );
  const spent = $derived(quote.sources.length - usable.length);
  const { before, paid, overdraw } = $derived(quote.payment);
  const chosen = $derived(
    typeof draws === 'string' ? quote.sources.map(({ id, draw }) => ({ sourceId: id, thaums: draw })) : draws,
  );
  /** The strongest that the player could still name. */
  const spare = $derived(
    strongest.find(({ id, reach, draw }) => reach > 0 && draw === 0 && !isSecret(id)),
  );
  const isSecret = (id: string): boolean =>
    table.view.magic.wellspring.sources.some((source) => source.id === id && source.secret);

  function measure(sourceId: string, feet: number | null): void {
    distances = [
      ...distances.filter((each) => each.sourceId !== sourceId),
      ...(feet === null ? [] : [{ sourceId, feet }]),
    ];
  }

  /** A Source that is named with no amount gives what the quote says. */
  function amountOf({ id, draw }: WellspringQuote['sources'][number]): number {
    const named = chosen.find(({ sourceId }) => sourceId === id);
    return named ? (named.thaums ?? draw) : 0;
  }

  function draw(sourceId: string, thaums: number | null): void {
    draws = [...chosen.filter((each) => each.sourceId !== sourceId), { sourceId, thaums }].filter(
      (each) => each.thaums !== 0,
    );
  }
</script>

<div class="box" role="group" aria-label="Payment">
  {#each listed as source (source.id)}
    <div class="row">
      <span class="fire clip" title={source.name}>{source.name}</span>
      {#if isSecret(source.id)}<span class="tag">secret</span>{/if}
      <span class="row muted small figure facts">
        {#if source.feet === null || source.typed || table.isPast}
          <ParsedInput
            class="feet"
            bind:value={() => typedFeet(source.id), (feet) => measure(source.id, feet)}
            format={optional(distanceIn(table.view.units))}
            aria-label="Distance to {source.name}"
            placeholder={source.feet === null ? 'How far?' : table.distance(source.feet)}
          />
        {:else}{table.distance(source.feet)},{/if}
        up to {source.reach}
      </span>
      <Stepper
        label="Draw from {source.name}"
        max={source.reach}
        bind:value={
          () => amountOf(source),
          (thaums) => draw(source.id, thaums)
        }
      />
    </div>
  {/each}
  <div class="row">
    <span class="well"><Term name="Wellspring" /></span>
    <span class="grow muted small figure">{before} → {before - paid}</span>
    <output aria-label="From the Wellspring">{paid}</output>
  </div>
  {#if overdraw > 0}
    <div class="row bad">
      <span class="grow"><Term name="Slippage" text="Overdrawn" /></span><output aria-label="Overdrawn">
        {overdraw}
      </output>
    </div>
    {#if spare}
      <div class="wrap">
        <button type="button" class="compact fire" onclick={() => draw(spare.id, null)}>
          <span class="clip">Draw on {spare.name}</span>
        </button>
      </div>
    {/if}
  {/if}
  {#if typeof draws === 'string' && listed.some(({ id, reach, draw }) => isSecret(id) && reach > 0 && draw === 0)}<p
      class="muted small"
    >
      A secret Source is drawn on only by hand.
    </p>{/if}
  {#if quote.sources.length > 0}
    <div class="wrap proposals">
      {#if quote.sources.some(({ reach }) => reach > 0)}
        <button
          type="button"
          class="compact"
          aria-pressed={draws === 'spare'}
          onclick={() => (draws = 'spare')}
        >
          Use Sources first
        </button>
        <button
          type="button"
          class="compact"
          aria-pressed={draws === 'safe'}
          onclick={() => (draws = 'safe')}
        >
          Risk the least Harm
        </button>
      {/if}
      {#if listed.length < usable.length}<button
          type="button"
          class="compact"
          onclick={() => (showingAll = true)}
        >
          {usable.length - listed.length} more
        </button>{/if}
      {#if spent > 0}<span class="muted small">{spent} out of reach</span>{/if}
    </div>
  {/if}
</div>

<style>
  .box {
    padding: 0.25rem 0.45rem 0.35rem 0.7rem;
  }
  .row {
    min-height: 26px;
    gap: 0.4rem;
  }
  .facts {
    flex: 1 0 auto;
  }
  output {
    width: 72px;
    text-align: center;
    font-variant-numeric: tabular-nums;
  }
  .proposals {
    margin-top: 0.1rem;
  }
  .facts :global(.feet) {
    width: 5rem;
    min-height: 24px;
    padding-block: 0;
    color: var(--ink);
  }
</style>
