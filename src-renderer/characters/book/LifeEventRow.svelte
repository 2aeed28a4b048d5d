<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { LifeEvent } from '#shared/views/book';
  import { screen } from '../../client/screen.svelte';

  let { line, children }: { line: LifeEvent; children?: Snippet } = $props();
</script>

<li>
  <button class="choice" title="Show it in the ledger" onclick={() => screen.seek('ledger', line.entryId)}>
    <span class="muted figure session">Session {line.session}</span>
    <span class="grow clamp">{line.text} <span class="bad">{line.harm}</span></span>
    {@render children?.()}
  </button>
</li>

<style>
  .choice {
    align-items: baseline;
    gap: 0.5rem;
    width: calc(100% + 0.8rem);
    max-width: none;
    min-height: 24px;
    margin-inline: -0.4rem;
    padding: 0.1rem 0.35rem;
  }
  .session {
    flex: none;
    min-width: 5.7rem;
  }
</style>
