<script lang="ts">
  import EditNoteDialog from '../ledger/EditNoteDialog.svelte';
  import Pencil from '@lucide/svelte/icons/pencil';
  import Repeat from '@lucide/svelte/icons/repeat';
  import { getCasting } from '../cast/model/casting.svelte';
  import { screen } from '../client/screen.svelte';
  import { getTable } from '../client/table';
  import Sentence from '../ledger/Sentence.svelte';
  import { dialogs } from '../ui/dialogs.svelte';

  const table = getTable();
  const casting = getCasting();
</script>

<section aria-label="Latest in the ledger">
  <ol class="scroll">
    {#each table.view.latest as line (line.id)}
      <li class="row">
        <button class="choice" onclick={() => screen.seek('ledger', line.id)}>
          <Sentence {line} clipped />
        </button>
        {#if line.status === 'live' && (line.isCast || line.note !== null)}
          <button
            class="quiet compact icon muted"
            aria-label="Correct: {line.subject} {line.text}"
            title="Correct it"
            onclick={() => (line.isCast ? casting.correct(line.id) : dialogs.open(EditNoteDialog, { line }))}
          >
            <Pencil size={13} />
          </button>
        {/if}
        {#if line.isCast}
          <button
            class="quiet compact icon muted"
            aria-label="Cast again: {line.subject} {line.text}"
            title="Cast again"
            onclick={() => casting.recall.load(line.id)}
          >
            <Repeat size={13} />
          </button>
        {/if}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    min-height: 0;
  }
  ol {
    overflow-anchor: none;
    padding: 0 0.5rem;
  }
  li {
    gap: 0;
  }
  .choice {
    flex: 1;
    min-height: max(24px, 1.85rem);
    padding-block: 0;
    padding-inline: 0.45rem;
  }
</style>
