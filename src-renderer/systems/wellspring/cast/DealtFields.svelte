<script lang="ts">
  import type { WellspringRuling } from '#shared/model/wellspring';
  import Stepper from '../../../ui/Stepper.svelte';
  import HarmKindChoice from '../sheet/HarmKindChoice.svelte';

  type Dealt = WellspringRuling['dealt'];

  let { dealt = $bindable() }: { dealt: Dealt } = $props();

  function change(index: number, harm: Partial<Dealt[number]>): void {
    dealt = dealt.map((each, place) => (place === index ? { ...each, ...harm } : each));
  }
</script>

{#each dealt as { target, amount, kind }, index (index)}
  {const name = $derived(target.name || 'the target')}
  <div class="row small">
    <span class="grow clip">Harm to {name}</span>
    <Stepper label="Harm to {name}" bind:value={() => amount, (amount) => change(index, { amount })} />
    <HarmKindChoice
      label="Kind of Harm to {name}"
      bind:kind={() => kind, (kind) => change(index, { kind })}
    />
  </div>
{/each}
