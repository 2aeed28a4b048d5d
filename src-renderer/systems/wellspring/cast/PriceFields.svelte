<script lang="ts">
  import { usualSize } from '#shared/drafts';
  import { thaums } from '#shared/format';
  import type { WellspringDraft } from '#shared/model/wellspring';
  import type { WellspringQuote } from '#shared/views/wellspring';
  import Row from '../../../cast/fields/Row.svelte';
  import TargetField from '../../../cast/fields/TargetField.svelte';
  import { getTable } from '../../../client/table';
  import { distanceIn, optional, spellDuration } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import Term from '../../../ui/Term.svelte';
  import { drafting, unlessUsual } from './drafting';

  let { draft = $bindable(), quote }: { draft: WellspringDraft; quote: WellspringQuote | null } = $props();

  const table = getTable();
  const uid = $props.id();
  const rules = $derived(table.view.rules);
  const feetHint = $derived(quote?.feet === null ? 'How far?' : table.distance(quote?.feet ?? 0));
</script>

<Row label="At" cost={{ label: 'Distance cost', value: quote && (quote.price.distance ?? '?') }}>
  <TargetField bind:targets={draft.targets} onchange={() => drafting.onAim?.(draft)} />
  <ParsedInput
    style="flex: 0 0 5.6rem; margin: 0"
    bind:value={draft.feet}
    format={optional(distanceIn(table.view.units))}
    aria-label="Distance"
    placeholder={feetHint}
  />
</Row>
<Row cost={{ label: 'Size cost', value: quote?.price.size }}>
  {#snippet label()}<Term name="Cost" text="Size" />{/snippet}
  <select
    aria-label="Size"
    bind:value={
      () => draft.sizeId ?? usualSize(rules)?.id, (id) => (draft.sizeId = unlessUsual(id, usualSize(rules)))
    }
  >
    {#each rules.sizes as row (row.id)}<option value={row.id}>{row.name}</option>{/each}
  </select>
</Row>
<Row label="Time" cost={{ label: 'Time cost', value: quote && (quote.price.time ?? '?') }}>
  <ParsedInput
    bind:value={draft.seconds}
    format={spellDuration((seconds) => table.duration(seconds))}
    aria-label="Time"
    list="{uid}-times"
  />
  <datalist id="{uid}-times">
    {#each rules.times as row (row.seconds)}<option value={table.duration(row.seconds)}>
        {thaums(row.thaums)}
      </option>{/each}
    <option value="permanent">fix a price</option>
  </datalist>
</Row>
