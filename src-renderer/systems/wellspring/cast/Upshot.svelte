<script lang="ts">
  import { thaums } from '#shared/format/text';
  import { SHARE_TONES } from '#shared/views/offer';
  import type { WellspringResult } from '#shared/views/wellspring';

  let { figures }: { castId: string; figures: WellspringResult } = $props();
</script>

<p class="small muted">
  {thaums(figures.cost)}{#each figures.paid as { from, text }, index (index)}{index > 0 ? ', ' : ': '}<span
      class={SHARE_TONES[from]}
    >
      {text}
    </span>{/each}
</p>
{#if figures.slippage}<p class="small bad">Slippage: {figures.slippage}</p>{/if}
