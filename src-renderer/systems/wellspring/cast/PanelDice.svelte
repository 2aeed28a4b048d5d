<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import type { TableDice } from '../../../cast/model/table-dice.svelte';
  import DiceRow from '../../../cast/fields/DiceRow.svelte';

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
