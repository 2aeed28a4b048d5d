<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { TableDice } from '../../../cast/model/table-dice.svelte';
  import DiceRow from '../../../cast/fields/DiceRow.svelte';
  import type { Handle } from '../../../ui/focus';

  const POOLS = [
    ['casting', 'Casting'],
    ['normality', 'Normality'],
  ] as const;

  let { dice, first, children }: { dice: TableDice; first?: Handle<HTMLElement>; children: Snippet } =
    $props();
</script>

<div class="columns">
  {#each POOLS as [pool, label], index (pool)}
    <label class="inset">
      <span>{label}</span><input
        {@attach index === 0 && first?.attach}
        bind:value={() => dice.pools[pool] ?? '', (text) => (dice.pools[pool] = text)}
        data-dice
        aria-label="{label} table dice"
        autocomplete="off"
        placeholder="table dice"
      />
    </label>
  {/each}
</div>
<DiceRow {dice} counted="hit">
  <span class="grow"></span>
  {@render children()}
</DiceRow>
