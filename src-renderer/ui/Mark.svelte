<script lang="ts">
  import type { Provenance } from '#shared/views/rules';

  const MEANINGS: Record<Provenance, string> = {
    Book: 'Stated by the game',
    Ruling: 'Grimoire’s reading of the game’s text',
    'Stand-in': 'Grimoire’s own, not the game’s',
    Yours: 'Changed in this campaign',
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
  .Yours {
    border-color: var(--fire);
    color: var(--fire);
  }
</style>
