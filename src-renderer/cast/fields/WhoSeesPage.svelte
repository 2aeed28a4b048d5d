<script lang="ts">
  import type { CharacterView } from '#shared/views/table';

  let { caster, secret }: { caster: CharacterView; secret: boolean } = $props();
</script>

{#if !caster.sheet.npc}
  <p class="small muted">
    {secret
      ? 'It is secret, so only their own phone has it.'
      : 'It goes into the book that their player sees.'}
  </p>
{/if}
