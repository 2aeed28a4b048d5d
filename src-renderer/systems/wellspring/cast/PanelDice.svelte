<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getCasting } from '../../../casting/casting.svelte';
  import type { TableDice } from '../../../casting/table-dice.svelte';
  import DiceRow from '../../../declaration/DiceRow.svelte';

  let { dice, children }: { dice: TableDice; children: Snippet } = $props();

  const casting = getCasting();
</script>

<DiceRow {dice} counted="sixes">
  <input
    class="grow"
    {@attach casting.diceField.attach}
    bind:value={() => dice.pools.casting ?? '', (text) => (dice.pools.casting = text)}
    data-dice
    aria-label="Table dice"
    autocomplete="off"
    placeholder={dice.as === 'faces' ? 'Table’s roll: 6 3 2' : 'Table’s roll: 1'}
  />
  {@render children()}
</DiceRow>

<style>
  input {
    width: 0;
  }
</style>
