<script lang="ts">
  import { untrack } from 'svelte';
  import type { Result } from '#shared/result';
  import { store } from '../../../client/store.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import type { LastCastOf } from '../../system';

  let { cast }: { cast: LastCastOf<'normality'> } = $props();

  const sides = $state(untrack(() => structuredClone(cast.sides)));

  const submit = (): Promise<Result<unknown>> =>
    store.send('cast.amendNormality', {
      castId: cast.line.id,
      sides: sides.map(({ casterId, success, shaken, voided, consequence, secretConsequence }) => ({
        casterId,
        success,
        shaken,
        voided,
        consequence,
        secretConsequence,
      })),
    });
</script>

<Dialog title="{cast.line.subject} {cast.line.text}" action="Rule it so" width={34} {submit}>
  {#each sides as side, index (side.casterId)}
    <div class="box stack tight" role="group" aria-label={side.name}>
      {#if sides.length > 1}
        <div class="row">
          <b class="grow clip">{index + 1}. {side.name}</b>
          <span class="muted">takes {side.taken}</span>
          {#if sides[index - 1]?.taken === side.taken}
            <button
              type="button"
              class="compact"
              onclick={() => sides.splice(index - 1, 0, ...sides.splice(index, 1))}
            >
              Wins the tie
            </button>
          {/if}
        </div>
      {/if}
      <div class="row">
        <label class="check"><input type="checkbox" bind:checked={side.success} />The spell works</label>
        <label class="check"><input type="checkbox" bind:checked={side.shaken} />Belief is shaken</label>
        {#if side.success && (cast.voidable[index] || side.voided)}<label class="check">
            <input type="checkbox" bind:checked={side.voided} />Voided
          </label>{/if}
      </div>
      <div class="row">
        <label class="inset grow"><span>Consequence</span><input bind:value={side.consequence} /></label>
        <label class="check"><input type="checkbox" bind:checked={side.secretConsequence} />Secret</label>
      </div>
    </div>
  {/each}
</Dialog>
