<script lang="ts">
  import type { Provenance } from '#shared/model/rules';

  const MARKS: Record<Provenance, { name: string; meaning: string }> = {
    Book: { name: 'Book', meaning: 'Stated by the game' },
    Ruling: { name: 'Ruling', meaning: 'Grimoire’s reading of the game’s text' },
    House: { name: 'Stand-in', meaning: 'Grimoire’s own, not the game’s' },
    Edited: { name: 'Yours', meaning: 'Changed in this campaign' },
  };

  let { provenance }: { provenance: Provenance } = $props();
  const { name, meaning } = $derived(MARKS[provenance]);
</script>

<span class="tag {name}" title={meaning}>{name}</span>

<style>
  .Book {
    color: var(--good);
  }
  .Ruling {
    color: var(--well);
  }
  .Yours {
    border-color: var(--fire);
    color: var(--fire);
  }
</style>
