<script lang="ts">
  import type { Provenance } from '#shared/model/rules';

  const MEANINGS: Record<Provenance, string> = {
    Book: 'Stated by the game',
    Ruling: 'Grimoire’s reading of the game’s text',
    House: 'Grimoire’s own, not the game’s',
    Edited: 'Changed in this campaign',
  };

  let { provenance }: { provenance: Provenance } = $props();
</script>

<span class="tag {provenance}" title={MEANINGS[provenance]}>{provenance}</span>

<style>
  .Book {
    color: var(--good);
  }
  .Ruling {
    color: var(--well);
  }
  .Edited {
    border-color: var(--fire);
    color: var(--fire);
  }
</style>
