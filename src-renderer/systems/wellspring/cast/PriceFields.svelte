<script lang="ts">
  import { usualSize } from '#shared/drafts';
  import { thaums } from '#shared/format';
  import type { WellspringDraft } from '#shared/model/wellspring';
  import type { WellspringQuote } from '#shared/views/wellspring';
  import { getTable } from '../../../client/table';
  import { distanceIn, optional, spellDuration, whole } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import { unlessUsual } from './drafting';

  let { draft = $bindable(), quote }: { draft: WellspringDraft; quote: WellspringQuote | null } = $props();

  const table = getTable();
  const uid = $props.id();
  const rules = $derived(table.view.rules);

  const feetHint = $derived.by(() => {
    if (quote?.feet === null) return 'How far?';
    return quote?.feetFromMap ? `${table.distance(quote.feet)}, from the map` : table.distance(0);
  });
</script>

<div class="box">
  <label for="{uid}-size">Size</label>
  <select
    id="{uid}-size"
    bind:value={
      () => draft.sizeId ?? usualSize(rules)?.id, (id) => (draft.sizeId = unlessUsual(id, usualSize(rules)))
    }
  >
    {#each rules.sizes as row (row.id)}<option value={row.id}>
        {row.name} · {thaums(row.thaums)}
      </option>{/each}
  </select>
  <output aria-label="Size cost">{quote?.price.size}</output>

  <label for="{uid}-feet">Distance</label>
  <ParsedInput
    id="{uid}-feet"
    bind:value={draft.feet}
    format={optional(distanceIn(table.view.units))}
    placeholder={feetHint}
    list="{uid}-distances"
  />
  <output aria-label="Distance cost">{quote && (quote.price.distance ?? '?')}</output>

  <label for="{uid}-seconds">Time</label>
  <ParsedInput
    id="{uid}-seconds"
    bind:value={draft.seconds}
    format={spellDuration((seconds) => table.duration(seconds))}
    list="{uid}-times"
  />
  <output aria-label="Time cost">{quote && (quote.price.time ?? '?')}</output>

  <label for="{uid}-price">Fixed price</label>
  <ParsedInput
    id="{uid}-price"
    bind:value={draft.price}
    format={optional(whole())}
    placeholder="none: go by the tables"
  />
  <datalist id="{uid}-distances">
    {#each rules.distances as row (row.feet)}<option value={table.distance(row.feet)}>
        {thaums(row.thaums)}
      </option>{/each}
  </datalist>
  <datalist id="{uid}-times">
    {#each rules.times as row (row.seconds)}<option value={table.duration(row.seconds)}>
        {thaums(row.thaums)}
      </option>{/each}
    <option value="permanent">fix a price</option>
  </datalist>
</div>

<style>
  .box {
    display: grid;
    grid-template-columns: auto 1fr auto;
    align-items: center;
    gap: 0 0.4rem;
    padding-block: 0.2rem;
  }
  label {
    color: var(--muted);
  }
  .box :global(:is(input, select)) {
    min-height: 24px;
    padding-block: 0;
    border-color: transparent;
    background: var(--panel);
  }
  .box :global(:is(input, select):hover) {
    border-color: var(--edge);
  }
  output {
    min-width: 1.4rem;
    text-align: right;
    font-variant-numeric: tabular-nums;
  }
</style>
