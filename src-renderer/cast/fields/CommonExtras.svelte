<script lang="ts">
  import type { Spell } from '../model/spell.svelte';
  import OnTargetsFields from './OnTargetsFields.svelte';
  import Row from './Row.svelte';
  import SpellHarmFields from './SpellHarmFields.svelte';

  let { spell }: { spell: Spell } = $props();
  const { draft } = $derived(spell);
</script>

{#if spell.shows('Harm or healing')}<SpellHarmFields bind:harm={draft.harm} />{/if}
{#if spell.shows('Effect on its targets')}<OnTargetsFields bind:onTargets={draft.onTargets} />{/if}
{#if spell.shows('Secret')}
  <Row label="Secret">
    <label class="check small muted">
      <input type="checkbox" name="secret" aria-label="Secret" bind:checked={draft.secret} />Keep it from the
      players
    </label>
  </Row>
{/if}
