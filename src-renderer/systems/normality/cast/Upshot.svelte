<script lang="ts">
  import type { NormalityResult } from '#shared/views/normality';
  import { correctAtOnce } from '../../../cast/model/quick-correction';
  import { notify } from '../../../client/notices.svelte';
  import { winTie } from './side';

  let { castId, figures }: { castId: string; figures: NormalityResult } = $props();

  async function breakTie(place: number): Promise<void> {
    const result = await correctAtOnce(
      castId,
      (corrected) => corrected.system === 'normality' && winTie(corrected, figures, place),
    );
    if (!result.ok) notify(result.reason, 'bad');
  }
</script>

{#each figures.sides as { caster, upshot, tied }, place (caster.id)}
  <div class="row small">
    <span class="grow">
      {#if figures.sides.length > 1}<b>{place + 1}. {caster.name}</b>{/if}
      {upshot}
    </span>
    {#if tied}<button
        type="button"
        class="compact"
        aria-label="Let them go first: {caster.name}"
        onclick={() => breakTie(place)}
      >
        Let them go first
      </button>{/if}
  </div>
{/each}
