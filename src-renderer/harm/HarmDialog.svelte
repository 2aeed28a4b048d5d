<script lang="ts">
  import { untrack } from 'svelte';
  import type { HarmKind, Ref } from '#shared/model/basics';
  import { refuse, type Result } from '#shared/result';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Dialog from '../ui/Dialog.svelte';
  import { figureProblem } from '../ui/forms';
  import Stepper from '../ui/Stepper.svelte';
  import HarmKindChoice from './HarmKindChoice.svelte';

  /** `first` is ticked to begin with. */
  let { first }: { first?: Ref } = $props();

  const table = getTable();
  const harm = $state({ amount: 1, kind: 'physical' as HarmKind, reason: '' });
  let ids = $state(untrack(() => (first ? [first.id] : [])));
  let fields = $state<HTMLElement>();
  const creatures = $derived([
    ...table.view.characters.filter(({ id, here }) => here || id === first?.id),
    ...table.view.scene.tokens,
  ]);

  function send(sign: 1 | -1): Promise<Result<unknown>> {
    const problem = figureProblem(fields);
    if (problem) refuse(problem);
    if (ids.length === 0) refuse('Tick whoever it is for.');
    return store.send('harm.deal', { ids, ...harm, amount: sign * harm.amount });
  }
</script>

<Dialog draft="harm {first?.id}" title="Harm" action="Deal it" width={34} submit={() => send(1)}>
  <div class="row" bind:this={fields}>
    <Stepper name="amount" label="Harm" bind:value={harm.amount} min={1} />
    <span class="grow muted small">1 Lesser, 2 Moderate, 3 Severe</span>
    <HarmKindChoice name="kind" label="Kind" bind:kind={harm.kind} />
  </div>
  <div class="whom" role="group" aria-label="To each of">
    {#each creatures as { id, name } (id)}
      <label class="check">
        <input name="target" type="checkbox" value={id} bind:group={ids} /><span class="clip">{name}</span>
      </label>
    {/each}
  </div>
  <label class="field"><span>From what</span><input name="reason" bind:value={harm.reason} /></label>
  {#snippet buttons(finish)}
    <button type="button" onclick={() => finish(() => send(-1))}>Heal it</button>
  {/snippet}
</Dialog>

<style>
  .whom {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 0.1rem 0.6rem;
  }
</style>
