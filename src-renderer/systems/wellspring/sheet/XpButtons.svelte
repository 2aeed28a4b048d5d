<script lang="ts">
  import { signed } from '#shared/format/text';
  import type { CharacterView } from '#shared/views/table';
  import { dialogs } from '../../../ui/dialogs.svelte';
  import AwardDialog from './AwardDialog.svelte';
  import XpDialog from './XpDialog.svelte';

  let { character }: { character: CharacterView } = $props();

  const { xp, sheet } = $derived(character);
</script>

{#if !sheet.npc || xp !== 0}
  <output class={['figure', { bad: xp < 0 }]} aria-label="XP"><b>{xp < 0 ? signed(xp) : xp}</b> XP</output>
  <button onclick={() => dialogs.open(AwardDialog, { character })}>Award</button>
  <button onclick={() => dialogs.open(XpDialog, { character })}>Spend XP</button>
{/if}
