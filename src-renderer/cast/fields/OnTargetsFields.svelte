<script lang="ts">
  import { distinct } from '#shared/format/text';
  import type { OnTargets } from '#shared/model/spell';
  import { ALTERATION_UNITS } from '#shared/model/systems';
  import { getTable } from '../../client/table';
  import Stepper from '../../ui/Stepper.svelte';
  import Row from './Row.svelte';

  let { onTargets = $bindable() }: { onTargets: OnTargets } = $props();

  const table = getTable();
  const units = $derived(distinct(table.view.systems.flatMap((system) => ALTERATION_UNITS[system])));

  function setLabel(label: string): void {
    onTargets = label.trim() ? { amount: 0, unit: 'dice', ...onTargets, label } : null;
  }
</script>

<Row label="Leaves">
  <input
    bind:value={() => onTargets?.label ?? '', setLabel}
    name="leaves"
    aria-label="Leaves its targets"
    placeholder="blessed, blinded…"
    autocomplete="off"
  />
  {#if onTargets}
    <Stepper
      name="leaves-amount"
      label="Change to their casts"
      bind:value={onTargets.amount}
      min={-99}
      max={99}
    />
    <select name="leaves-unit" aria-label="What it changes" bind:value={onTargets.unit}>
      {#each units as unit (unit)}<option value={unit}>{unit === 'thaums' ? 'Thaums' : unit}</option>{/each}
    </select>
  {/if}
</Row>
