<script lang="ts">
  import type { LastCast } from '#shared/views/table';
  import { getCasting } from './model/casting.svelte';
  import { systemOf } from '../systems';
  import Dice from '../ui/Dice.svelte';

  let { cast }: { cast: LastCast } = $props();

  const casting = getCasting();
  const { line } = $derived(cast);
  const { Upshot } = $derived(systemOf(cast).cast);
</script>

<div class="box stack tight scroll" data-result tabindex="-1" role="status" aria-label="Last cast">
  <div class="row">
    <span class="grow clip small"><b>{line.subject}</b> {line.text}</span>
    <b class="{line.verdict?.tone} clip verdict">{line.verdict?.text}</b>
  </div>
  {#each line.pools as pool, index (index)}<Dice {pool} />{/each}
  <Upshot {cast} />
  <div class="wrap">
    <button type="button" class="compact" onclick={() => casting.correct(line.id)}>
      Correct or overrule
    </button>
    <button type="button" class="compact" onclick={() => casting.recall.load(line.id)}>Cast again</button>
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
