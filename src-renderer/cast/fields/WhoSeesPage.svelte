<script lang="ts">
  import type { CharacterView } from '#shared/views/table';

  let { caster, secret }: { caster: CharacterView; secret: boolean } = $props();
</script>

<p class="small muted">
  {#if caster.sheet.npc}
    {secret
      ? 'It is secret, so its casts are untold.'
      : 'The players see it cast, but never learn this name.'}
  {:else}
    {secret
      ? 'It is secret, so only their own phone has it.'
      : 'It goes into the book that their player sees.'}
  {/if}
</p>
