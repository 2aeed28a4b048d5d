<script lang="ts">
  import type { CharacterView } from '#shared/views/table';
  import { editSheet } from '../../../client/sheet';
  import InPlace from '../../../notes/InPlace.svelte';
  import { whole } from '../../../ui/formats';

  let { character }: { character: CharacterView } = $props();

  const sheet = $derived(character.sheet.normality);
</script>

{#if sheet}
  <span>Magician</span>
  <span>
    Total SAN
    <InPlace
      name="san {character.id}"
      label="Total SAN"
      value={sheet.san}
      format={whole()}
      save={(san) => editSheet(character, { normality: { ...sheet, san } })}
    />
  </span>
{/if}
