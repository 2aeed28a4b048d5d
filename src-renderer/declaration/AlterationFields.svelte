<script lang="ts">
  import { LIMITS } from '#shared/limits';
  import type { System } from '#shared/model/basics';
  import type { Alteration } from '#shared/model/spell';
  import { whole } from '../ui/formats';
  import ParsedInput from '../ui/ParsedInput.svelte';

  let { alteration = $bindable(), systems }: { alteration: Alteration; systems: System[] } = $props();
</script>

<div class="fields">
  <label class="field"><span>Reason</span><input bind:value={alteration.reason} required /></label>
  <label class="field">
    <span>Amount</span><ParsedInput bind:value={alteration.amount} format={whole(-LIMITS.count)} />
  </label>
  <label class="field">
    <span>Of</span>
    <select bind:value={alteration.unit}>
      {#if systems.includes('wellspring')}<option value="thaums">Thaums</option>{/if}
      {#if systems.includes('normality')}<option value="things">Things</option><option value="dice">
          Casting dice
        </option>{/if}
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
