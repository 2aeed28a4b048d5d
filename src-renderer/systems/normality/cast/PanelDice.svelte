<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import type { TableDice } from '../../../cast/model/table-dice.svelte';
  import DiceFields from './DiceFields.svelte';

  let { dice, children }: { dice: TableDice; children: Snippet } = $props();

  const casting = getCasting();
</script>

<DiceFields {dice} first={casting.diceField} {children} />
