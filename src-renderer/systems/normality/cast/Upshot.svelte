<script lang="ts">
  import HarmAfter from '../../../cast/fields/HarmAfter.svelte';
  import { correctAtOnce } from '../../../cast/model/quick-correction';
  import { notify } from '../../../client/notices.svelte';
  import type { LastCastOf } from '../../../cast/model/system';
  import { winTie } from './side';

  let { cast }: { cast: LastCastOf<'normality'> } = $props();

  async function breakTie(place: number): Promise<void> {
    const result = await correctAtOnce(
      cast.line.id,
      (corrected) => corrected.system === 'normality' && winTie(corrected, cast, place),
    );
    if (!result.ok) notify(result.reason, 'bad');
  }
</script>

{#each cast.sides as { caster, upshot, tied, dealt, wasted }, place (caster.id)}
  <div class="row small">
    <span class="grow">
      {#if cast.sides.length > 1}<b>{place + 1}. {caster.name}</b>{/if}
      {upshot}
    </span>
    {#if tied}<button
        type="button"
        class="compact"
        aria-label="{caster.name} wins the tie"
        onclick={() => breakTie(place)}
      >
        Wins the tie
      </button>{/if}
  </div>
  <HarmAfter castId={cast.line.id} side={place} recorded={dealt} {wasted} />
{/each}
