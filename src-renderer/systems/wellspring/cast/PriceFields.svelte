<script lang="ts">
  import { unlessUsual, usualSize } from '#shared/blanks';
  import { thaums } from '#shared/format/text';
  import type { WellspringDraft } from '#shared/model/wellspring';
  import type { WellspringQuote } from '#shared/views/wellspring';
  import Row from '../../../cast/fields/Row.svelte';
  import { getTable } from '../../../client/table';
  import { spellDuration } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import Term from '../../../ui/Term.svelte';

  let { draft = $bindable(), quote }: { draft: WellspringDraft; quote: WellspringQuote | null } = $props();

  const table = getTable();
  const uid = $props.id();
  const rules = $derived(table.view.rules);
</script>

<Row cost={{ label: 'Size cost', value: quote?.price.size }}>
  {#snippet label()}<Term name="Cost" text="Size" />{/snippet}
  <select
    name="size"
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
    name="seconds"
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
