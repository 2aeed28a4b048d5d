<script lang="ts">
  import { exactPercent, joined, percent } from '#shared/format/text';
  import type { NormalityQuote } from '#shared/views/normality';
  import OddsLayout from '../../../cast/fields/OddsLayout.svelte';

  let { quote }: { quote: NormalityQuote } = $props();
  const { odds, casting, normality } = $derived(quote);
  const lingering = $derived(odds?.bars.map(({ label, chance }) => `${label} lingers: ${percent(chance)}`));
</script>

{#if odds}
  <OddsLayout>
    {#snippet headline()}{casting.dice} against {normality.dice}{/snippet}
    {#snippet chances()}<span title={exactPercent(odds.success)}>
        <b>{percent(odds.success)}</b> success
      </span>{/snippet}
    <b class="normality" title={exactPercent(odds.shaken)}>{percent(odds.shaken)} shaken.</b>
    <span class="muted small" title={lingering?.join('\n')}>
      {joined(
        [
          `${odds.meanLingering.toFixed(1)} lingers on average`,
          odds.bounds?.half && `${percent(odds.bounds.half)} over half SAN`,
          odds.bounds?.total && `${percent(odds.bounds.total)} over total SAN`,
        ],
        ', ',
      )}
    </span>
  </OddsLayout>
{/if}
