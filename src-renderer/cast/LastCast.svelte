<script lang="ts">
  import type { LastCast } from '#shared/views/table';
  import Dice from '../ui/Dice.svelte';
  import Remove from '../ui/Remove.svelte';
  import { getCasting } from './model/casting.svelte';

  let { cast }: { cast: LastCast } = $props();

  const casting = getCasting();
  const { line } = $derived(cast);
  const { Upshot } = $derived(casting.systemOf(cast).cast);
</script>

<div class="stack part" data-result tabindex="-1" role="status" aria-label="Last cast">
  <div>
    <div class="row">
      <p class="grow"><b>{line.subject}</b> {line.text}</p>
      <Remove label="Put the result away" onclick={() => casting.closeResult()} />
    </div>
    <p class="title verdict {line.verdict?.tone}">{line.verdict?.text}</p>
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
  .part {
    outline: 0;
  }
  .row {
    align-items: start;
  }
  .verdict {
    font-size: 2.3rem;
  }
</style>
