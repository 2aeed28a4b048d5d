<!-- The Harm or healing that a cast dealt to each target, for correcting it. -->
<script lang="ts">
  import { targetKey } from '#shared/blanks';
  import type { HarmEntered } from '#shared/model/harm';
  import type { Target } from '#shared/model/spell';
  import { harmOf, sortOf, type HarmSort } from '../../harm/answer';
  import HarmSortChoice from '../../harm/HarmSortChoice.svelte';
  import Stepper from '../../ui/Stepper.svelte';

  let { dealt = $bindable() }: { dealt: HarmEntered[] } = $props();

  /** By target. An amount of 0 has no sign to say that it is healing. */
  const lastSorts = $state<Record<string, HarmSort>>({});

  function change(target: Target, amount: number, sort: HarmSort): void {
    const key = targetKey(target);
    lastSorts[key] = sort;
    dealt = dealt.map((each) =>
      targetKey(each.target) === key ? { target, ...harmOf(amount, sort) } : each,
    );
  }
</script>

{#each dealt as row, index (index)}
  {const key = $derived(targetKey(row.target))}
  {const name = $derived(row.target.name || 'the target')}
  {const amount = $derived(Math.abs(row.amount))}
  {const sort = $derived(amount === 0 ? (lastSorts[key] ?? row.kind) : sortOf(row))}
  <div class="row">
    <span class="grow clip">{name}</span>
    <HarmSortChoice
      name="dealt-sort {key}"
      label="Harm or healing for {name}"
      targetIds={[row.target.id]}
      bind:sort={() => sort, (chosen) => change(row.target, amount, chosen)}
    />
    <Stepper
      name="dealt {key}"
      label="{sort === 'healing' ? 'Healing' : 'Harm'} to {name}"
      bind:value={() => amount, (typed) => change(row.target, typed, sort)}
    />
  </div>
{/each}

<style>
  .row {
    min-height: 26px;
  }
</style>
