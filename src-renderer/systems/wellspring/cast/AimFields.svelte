<script lang="ts">
  import { roughDistance } from '#shared/format/distance';
  import type { WellspringDraft } from '#shared/model/wellspring';
  import { wantsTarget } from '#shared/unnamed-target';
  import type { WellspringQuote } from '#shared/views/wellspring';
  import Row from '../../../cast/fields/Row.svelte';
  import TargetField from '../../../cast/fields/TargetField.svelte';
  import { store } from '../../../client/store.svelte';
  import { getTable } from '../../../client/table';
  import { getBoard } from '../../../map/board.svelte';
  import { distanceIn, optional } from '../../../ui/formats';
  import ParsedInput from '../../../ui/ParsedInput.svelte';
  import { drafting } from './drafting';

  let { draft = $bindable(), quote }: { draft: WellspringDraft; quote: WellspringQuote | null } = $props();

  const table = getTable();
  const board = getBoard();
  const feetHint = $derived(
    quote?.feet === null ? 'How far?' : roughDistance(quote?.feet ?? 0, table.view.units),
  );
  const isOnMap = (id: string | null): boolean => table.view.scene.markers.some((marker) => marker.id === id);
  const isCasterOffMap = $derived(
    !table.isPast &&
      quote?.feet === null &&
      !wantsTarget(draft) &&
      quote.targets.every(({ id }) => isOnMap(id)),
  );
  const place = (): unknown => store.run('marker.move', { markerId: draft.casterId, to: board.freeSpot() });
</script>

<Row label="At" cost={{ label: 'Distance cost', value: quote && (quote.price.distance ?? '?') }}>
  <TargetField bind:targets={draft.targets} onchange={() => drafting.onAim?.(draft)} />
  <ParsedInput
    name="feet"
    style="flex: 0 0 5.6rem; margin: 0"
    bind:value={draft.feet}
    format={optional(distanceIn(table.view.units))}
    aria-label="Distance"
    placeholder={feetHint}
  />
</Row>
{#if isCasterOffMap}
  <p class="row small">
    <span class="grow muted">The caster is not on the map.</span>
    <button type="button" class="compact" onclick={place}>Place them</button>
  </p>
{/if}
