<!-- A new spell starts with no dice. This offers the old one's, as they may have been meant for it. -->
<script lang="ts">
  import { getCasting } from '../model/casting.svelte';
  import type { Spell } from '../model/spell.svelte';

  let { spell }: { spell: Spell } = $props();

  const casting = getCasting();

  const typed = $derived(spell.lostPools.map(([, text]) => text).join(' against '));

  function use(): void {
    spell.useLostDice();
    casting.diceField.element?.focus();
  }
</script>

{#if typed}
  <p class="row small" role="status" aria-label="Dice set aside">
    <span class="grow clip" title={typed}><span class="muted">Dice set aside:</span> {typed}</span>
    <button type="button" class="compact" onclick={use}>Use them</button>
  </p>
{/if}
