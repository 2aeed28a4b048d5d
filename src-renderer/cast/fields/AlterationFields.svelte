<script lang="ts">
  import { LIMITS } from '#shared/limits';
  import type { Alteration } from '#shared/model/spell';
  import { whole } from '../../ui/formats';
  import ParsedInput from '../../ui/ParsedInput.svelte';
  import type { AlterationUnits } from '../model/system';

  let { alteration = $bindable(), units }: { alteration: Alteration; units: AlterationUnits[number][] } =
    $props();
</script>

<div class="fields">
  <label class="field">
    <span>Reason</span><input name="reason" bind:value={alteration.reason} required />
  </label>
  <label class="field">
    <span>Amount</span><ParsedInput
      name="amount"
      bind:value={alteration.amount}
      format={whole(-LIMITS.count)}
    />
  </label>
  <label class="field">
    <span>Of</span>
    <select name="unit" bind:value={alteration.unit}>
      {#each units as [unit, label] (unit)}<option value={unit}>{label}</option>{/each}
    </select>
  </label>
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: 1fr 4.5rem auto;
    gap: 0.5rem;
  }
</style>
