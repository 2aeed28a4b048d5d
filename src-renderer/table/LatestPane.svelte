<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Repeat from '@lucide/svelte/icons/repeat';
  import type { EntryLine } from '#shared/views/ledger';
  import { getCasting } from '../cast/model/casting.svelte';
  import { screen } from '../client/screen.svelte';
  import { getTable } from '../client/table';
  import CorrectHarmDialog from '../ledger/CorrectHarmDialog.svelte';
  import EditNoteDialog from '../ledger/EditNoteDialog.svelte';
  import EntrySummary from '../ledger/EntrySummary.svelte';
  import { dialogs } from '../ui/dialogs.svelte';

  const table = getTable();
  const casting = getCasting();

  let list = $state<HTMLElement>();
  const newestId = $derived(table.view.latest[0]?.id);

  // A new entry comes into view, unless the pointer is at work in the list.
  $effect(() => {
    if (newestId && !list?.matches(':hover')) list?.scrollTo(0, 0);
  });

  function correct(line: EntryLine): void {
    if (line.isCast) casting.correct(line.id);
    else dialogs.open(line.harm ? CorrectHarmDialog : EditNoteDialog, { line });
  }
</script>

<section aria-label="Latest in the ledger">
  <ol bind:this={list} class={['scroll', { hasRounds: table.view.latest.some(({ round }) => round) }]}>
    {#each table.view.latest as line (line.id)}
      <li class="row">
        <button class="choice" onclick={() => screen.seek('ledger', line.id)}>
          <EntrySummary {line} />
        </button>
        {#if line.status === 'live' && (line.isCast || line.harm || line.note !== null)}
          <button
            class="quiet compact icon muted"
            aria-label="Correct: {line.subject} {line.text}"
            title="Correct it"
            onclick={() => correct(line)}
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
  /* A round's name is longer than a time, and the lines after both start in one column. */
  .hasRounds {
    --when-width: 4.4rem;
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
