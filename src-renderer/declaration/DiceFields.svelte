<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { System } from '#shared/model/basics';
  import type { TableDice } from '../casting/table-dice.svelte';

  let { dice, system, children }: { dice: TableDice; system: System; children?: Snippet } = $props();
</script>

{#if system === 'normality'}
  <div class="columns">
    <label class="inset">
      <span>Casting</span><input
        data-dice
        bind:value={dice.casting}
        aria-label="Casting table dice"
        autocomplete="off"
        placeholder="table dice"
      />
    </label>
    <label class="inset">
      <span>Normality</span><input
        data-dice
        bind:value={dice.normality}
        aria-label="Normality table dice"
        autocomplete="off"
        placeholder="table dice"
      />
    </label>
  </div>
{/if}
<div class="row">
  <select bind:value={dice.as} aria-label="Typed dice are">
    <option value="faces">Faces</option>
    <option value="count">{system === 'wellspring' ? 'Sixes' : 'Successes'}</option>
  </select>
  {#if system === 'wellspring'}
    <input
      class="grow"
      data-dice
      bind:value={dice.casting}
      aria-label="Table dice"
      autocomplete="off"
      placeholder={dice.as === 'faces' ? 'Table dice' : 'How many'}
    />
  {:else}
    <span class="grow"></span>
  {/if}
  {@render children?.()}
</div>

<style>
  .row {
    align-items: stretch;
    gap: 0.35rem;
  }
  .row input {
    width: 0;
  }
  select {
    flex: none;
    color: var(--muted);
  }
</style>
