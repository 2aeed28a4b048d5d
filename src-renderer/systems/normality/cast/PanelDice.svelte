<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getCasting } from '../../../casting/casting.svelte';
  import type { TableDice } from '../../../casting/table-dice.svelte';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import DiceFields from './DiceFields.svelte';
  import OpposedDialog from './OpposedDialog.svelte';

  let { dice, children }: { dice: TableDice; children: Snippet } = $props();

  const casting = getCasting();
</script>

<DiceFields {dice} first={casting.diceField}>
  <button type="button" onclick={() => dialogs.open(OpposedDialog, {})}>Opposed…</button>
  {@render children()}
</DiceFields>
