<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import type { Line } from '#shared/views/ledger';
  import { store } from '../client/store.svelte';

  let { line }: { line: Line } = $props();

  const { id, audience } = $derived(line);
  const tell = (): Promise<boolean> => store.runWithUndo('play.tell', { entryIds: [id] });
  const takeBack = (): Promise<boolean> => store.runWithUndo('play.takeBack', { entryId: id });
</script>

<!-- It keeps its room on every row, so that the verdicts line up. -->
<span class="audience">
  {#if audience?.canChange && audience.isTold}
    <button class="quiet compact small muted" title="The players were told. Take it back." onclick={takeBack}>
      <Eye size={14} />Take back
    </button>
  {:else if audience?.canChange}
    <button class="quiet compact small normality" title="The table was not told. Tell them." onclick={tell}>
      <EyeOff size={14} />Tell
    </button>
  {/if}
</span>

<style>
  .audience {
    flex: none;
    width: 6.6rem;
    padding-top: 0.3rem;
  }
  button {
    gap: 0.3rem;
    padding-inline: 0.35rem;
    white-space: nowrap;
  }
</style>
