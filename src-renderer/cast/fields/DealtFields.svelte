<script lang="ts">
  import { targetKey } from '#shared/blanks';
  import { LIMITS } from '#shared/limits';
  import type { HarmEntered } from '#shared/model/harm';
  import { getTable } from '../../client/table';
  import HarmKindChoice from '../../harm/HarmKindChoice.svelte';
  import Stepper from '../../ui/Stepper.svelte';

  let { dealt = $bindable() }: { dealt: HarmEntered[] } = $props();

  const table = getTable();
  const hasTrack = (id: string | null): boolean => table.view.characters.some((each) => each.id === id);

  function change(index: number, harm: Partial<HarmEntered>): void {
    dealt = dealt.map((each, place) => (place === index ? { ...each, ...harm } : each));
  }
</script>

{#if dealt.length > 0}
  <div>
    <p class="muted small">Harm to each. Below 0 heals.</p>
    {#each dealt as { target, amount, kind }, index (index)}
      {const name = $derived(target.name || 'the target')}
      <div class="row">
        <span class="grow clip">{name}</span>
        {#if amount > 0 && (hasTrack(target.id) || kind !== 'physical')}
          <HarmKindChoice
            name="dealt-kind {targetKey(target)}"
            label="Kind of Harm to {name}"
            bind:kind={() => kind, (kind) => change(index, { kind })}
          />
        {/if}
        <Stepper
          name="dealt {targetKey(target)}"
          label="Harm to {name}"
          min={-LIMITS.count}
          bind:value={() => amount, (amount) => change(index, { amount })}
        />
      </div>
    {/each}
  </div>
{/if}

<style>
  .row {
    min-height: 26px;
  }
</style>
