<script lang="ts">
  import { prompt } from '../../../ui/prompt';
  import type { Line } from '#shared/views/ledger';
  import { amend } from '../../../casting/amend';
  import type { LastCastOf } from '../../system';

  let { cast }: { cast: LastCastOf<'wellspring'> } = $props();

  const complicate = ({ id }: Line): void =>
    prompt({
      title: 'It takes effect, but…',
      label: 'Complication',
      action: 'Record',
      submit: (text) =>
        amend(id, (recast) => recast.system === 'wellspring' && (recast.sides[0].ruling.complication = text)),
    });
</script>

{#if cast.slippage}<p class="small bad">{cast.slippage}</p>{/if}
{#if cast.complication}
  <p class="small">{cast.complication}</p>
{:else if cast.outcome === 'partial'}
  <button type="button" class="compact primary" onclick={() => complicate(cast.line)}>
    Record the complication
  </button>
{/if}
