<script lang="ts">
  import type { Line } from '#shared/views/ledger';
  import { correctAtOnce } from '../../../cast/model/quick-correction';
  import { prompt } from '../../../ui/prompt';
  import type { LastCastOf } from '../../../cast/model/system';
  import HarmAfter from '../../../cast/fields/HarmAfter.svelte';

  let { cast }: { cast: LastCastOf<'wellspring'> } = $props();

  const complicate = ({ id }: Line): void =>
    prompt({
      draft: `complication ${id}`,
      title: 'It takes effect, but…',
      label: 'Complication',
      action: 'Record',
      submit: (text) =>
        correctAtOnce(
          id,
          (corrected) => corrected.system === 'wellspring' && (corrected.sides[0].ruling.complication = text),
        ),
    });
</script>

{#if cast.severe}<p class="bad"><b>A Severe Complication</b></p>{/if}
{#if cast.slippage}<p class="bad">{cast.slippage}</p>{/if}
{#if cast.risks}<p><span class="muted">The Risks</span> <b>{cast.risks}</b></p>{/if}
{#if cast.complication}
  <p class="small">{cast.complication}</p>
{:else if cast.outcome === 'partial'}
  <button type="button" class="compact primary" onclick={() => complicate(cast.line)}>
    Record the complication
  </button>
{/if}
<HarmAfter castId={cast.line.id} recorded={cast.dealt} wasted={cast.wasted} />
