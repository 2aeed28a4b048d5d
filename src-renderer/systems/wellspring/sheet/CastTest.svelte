<script lang="ts">
  import { dice, percent } from '#shared/format/text';
  import type { CharacterView } from '#shared/views/table';

  let { character }: { character: CharacterView } = $props();

  const test = $derived(character.wellspring?.test);
</script>

{#if test}
  <span class="small figure" title={test.working}>
    <span class="muted">Casts with</span> <b>{dice(test.dice)} · {percent(test.chance)}</b>
  </span>
{/if}
