<script lang="ts">
  import type { Snippet } from 'svelte';
  import { getCasting } from '../../../cast/model/casting.svelte';
  import type { TableDice } from '../../../cast/model/table-dice.svelte';
  import { notify } from '../../../client/notices.svelte';
  import { getTable } from '../../../client/table';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import { fieldProblem } from '../../../ui/forms';
  import DiceFields from './DiceFields.svelte';
  import OpposedDialog from './OpposedDialog.svelte';

  let { dice, children }: { dice: TableDice; children: Snippet } = $props();

  const casting = getCasting();
  const table = getTable();

  function oppose(): void {
    const problem = fieldProblem(casting.form.element ?? undefined);
    if (problem) notify(problem, 'bad');
    else dialogs.open(OpposedDialog, {});
  }
</script>

<DiceFields {dice} first={casting.diceField}>
  {#if !table.isPast}<button type="button" onclick={oppose}>Opposed…</button>{/if}
  {@render children()}
</DiceFields>
