<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TableDice } from '../model/table-dice.svelte';

  /** `counted` is what the system calls the dice that succeed. */
  let { dice, counted, children }: { dice: TableDice; counted: string; children: Snippet } = $props();
</script>

<div class="row">
  <select
    bind:value={dice.as}
    aria-label="Typed dice are"
    title="What you type when the table rolls its own dice"
  >
    <option value="faces">Each die</option>
    <option value="count">How many {counted}</option>
  </select>
  {@render children()}
</div>

<style>
  .row {
    align-items: stretch;
    gap: 0.35rem;
  }
  select {
    flex: none;
    field-sizing: content;
    color: var(--muted);
  }
</style>
