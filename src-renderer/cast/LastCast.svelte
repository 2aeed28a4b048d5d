<script lang="ts">
  import type { LastCast } from '#shared/views/table';
  import { casting } from '../casting/casting.svelte';
  import { screen } from '../client/screen.svelte';
  import NormalityRuling from '../systems/normality/cast/NormalityRuling.svelte';
  import WellspringRuling from '../systems/wellspring/cast/WellspringRuling.svelte';
  import Dice from '../ui/Dice.svelte';

  let { cast }: { cast: LastCast } = $props();
  const { line } = $derived(cast);
  const slippage = $derived(line.details.find(({ label }) => label === 'Slippage'));

  const call = $derived.by(() => {
    if (cast.system === 'normality')
      return !cast.amends && cast.sides.some(({ tied }) => tied) ? 'Break the tie' : null;
    return line.outcome === 'partial' && !cast.ruling.complication ? 'Record the complication' : null;
  });

  const rule = (): void =>
    cast.system === 'wellspring'
      ? screen.open(WellspringRuling, { cast })
      : screen.open(NormalityRuling, { cast });
</script>

<div class="box stack tight scroll" data-result tabindex="-1" role="status" aria-label="Last cast">
  <div class="row">
    <span class="grow clip small"><b>{line.subject}</b> {line.text}</span>
    <b class="{line.verdict?.tone} clip verdict">{line.verdict?.text}</b>
  </div>
  {#each line.pools as pool, index (index)}<Dice {pool} />{/each}
  {#if slippage}<p class="small bad">{slippage.text}</p>{/if}
  <div class="wrap">
    <button type="button" class={['compact', { primary: call }]} onclick={rule}>
      {call ?? (cast.system === 'wellspring' ? 'Overrule, or deal Harm' : 'Overrule')}
    </button>
    <button type="button" class="compact" onclick={() => casting.load(line.id)}>Cast again</button>
  </div>
</div>

<style>
  .box {
    max-height: 30vh;
    margin-bottom: 0.2rem;
    background: var(--ground);
  }
  .box:focus-visible {
    outline-width: 1px;
  }
  .verdict {
    max-width: 60%;
  }
</style>
