<script lang="ts">
  import type { Snippet } from 'svelte';
  import PoolField from '../../../cast/fields/PoolField.svelte';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import type { TableDice } from '../../../cast/model/table-dice.svelte';

  const HINTS = { faces: 'Dice: 6 3 2, or 2 sixes', count: 'How many sixes' };

  let { dice, children }: { dice: TableDice; children: Snippet } = $props();

  const casting = getCasting();
</script>

<div class="row">
  <PoolField {dice} pool="casting" label="Table dice" hints={HINTS} handle={casting.diceField} />
  {@render children()}
</div>
