<script lang="ts">
  import { untrack } from 'svelte';
  import { HARM_LEVELS } from '#shared/format';
  import type { HarmMark } from '#shared/model/harm';
  import { store } from '../../../client/store.svelte';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Remove from '../../../ui/Remove.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { LastCastOf } from '../../system';
  import HarmKindChoice from '../sheet/HarmKindChoice.svelte';

  let { cast }: { cast: LastCastOf<'wellspring'> } = $props();

  const ruling = $state(untrack(() => structuredClone(cast.ruling)));
  const marks = $derived(ruling.placement ?? cast.placed);
  // A new outcome may change how much Harm there is to place, so the rules place it afresh.
  const asRuled = $derived(ruling.outcome === cast.ruling.outcome && ruling.severe === cast.ruling.severe);

  function change(index: number, mark: HarmMark): void {
    ruling.placement = marks.with(index, mark);
  }
</script>

<Dialog
  title="{cast.line.subject} {cast.line.text}"
  action="Rule it so"
  width={33}
  submit={() =>
    store.send('cast.amendWellspring', {
      castId: cast.line.id,
      ruling: { ...ruling, placement: asRuled ? ruling.placement : null },
    })}
>
  <div class="field">
    <span>Outcome (the dice say {cast.rolled})</span>
    <Choice
      label="Outcome"
      bind:value={
        () => ruling.outcome ?? cast.rolled,
        (outcome) => (ruling.outcome = outcome === cast.rolled ? null : outcome)
      }
      options={[
        ['success', 'Success'],
        ['partial', 'Partial'],
        ['failure', 'Failure'],
      ]}
    />
  </div>
  <div class="field">
    <span>Severe Complication</span>
    <Choice
      label="Severe Complication"
      bind:value={ruling.severe}
      options={[
        [null, 'By the rules'],
        [true, 'Declare one'],
        [false, 'Waive it'],
      ]}
    />
  </div>
  <label class="field"><span>Complication</span><input bind:value={ruling.complication} data-first /></label>
  <div class="row">
    <span class="grow clip">Harm to {cast.target || 'the target'}</span>
    <Stepper label="Harm to the target" bind:value={ruling.targetHarm.amount} />
    <HarmKindChoice label="Kind of Harm dealt" bind:kind={ruling.targetHarm.kind} />
  </div>
  {#if cast.harm > 0 && asRuled}
    <fieldset class="box stack tight">
      <legend class="muted">Where the caster’s {cast.harm} Harm goes</legend>
      {#each marks as mark, index (index)}
        <div class="row">
          <select
            class="grow"
            aria-label="Level of Harm {index + 1}"
            bind:value={() => mark.level, (level) => change(index, { ...mark, level })}
          >
            {#each HARM_LEVELS as name, below (name)}<option value={below + 1}>{name}</option>{/each}
          </select>
          <HarmKindChoice
            label="Kind of Harm {index + 1}"
            bind:kind={() => mark.kind, (kind) => change(index, { ...mark, kind })}
          />
          <Remove
            label="Remove Harm {index + 1}"
            onclick={() => (ruling.placement = marks.toSpliced(index, 1))}
          />
        </div>
      {/each}
      <div class="row">
        <button
          type="button"
          class="compact"
          onclick={() => (ruling.placement = [...marks, { level: 1, kind: 'physical' }])}
        >
          + Slot
        </button>
        <span class="muted small">
          {marks.reduce((total, { level }) => total + level, 0)} placed. A full row pushes Harm up.
        </span>
      </div>
    </fieldset>
  {/if}
</Dialog>
