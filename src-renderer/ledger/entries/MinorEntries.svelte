<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import { roundOrTime } from '#shared/format/story';
  import { entries } from '#shared/format/text';
  import type { RowLine } from '#shared/views/ledger';
  import { getReading } from '../reading.svelte';
  import EntryRow from './EntryRow.svelte';

  /** A run of minor entries, as one line that opens to show them. */
  let { lines, gist }: { lines: RowLine[]; gist: string } = $props();

  const reading = getReading();
  const holds = (id: string | null): boolean => lines.some((line) => line.id === id);
  const untold = $derived(lines.filter(({ audience }) => audience && !audience.isTold).length);
  /** An entry that is sought opens its fold, which then stays open until it is closed. */
  let isOpen = $state(false);
  $effect.pre(() => {
    if (holds(reading.aroundId) || holds(reading.openId)) isOpen = true;
  });
</script>

<button
  class="choice small muted"
  aria-expanded={isOpen}
  title={entries(lines.length)}
  onclick={() => (isOpen = !isOpen)}
>
  <span class="figure">{lines[0] && roundOrTime(lines[0])}</span>
  <ChevronRight size={14} class="chevron" />
  <span class="row">
    <span class="clip">{gist}</span>
    {#if untold > 0}<span class="tag">{untold < lines.length ? `${untold} untold` : 'untold'}</span>{/if}
  </span>
</button>
{#if isOpen}
  {#each lines as line (line.id)}<EntryRow {line} isQuiet />{/each}
{/if}

<style>
  button {
    display: grid;
    grid-template-columns: var(--columns);
    gap: 0.5rem;
    min-height: 1.9rem;
    padding: 0 0.9rem;
    border: 0;
    border-bottom: 1px solid var(--line);
    border-radius: 0;
  }
  button :global(.chevron) {
    justify-self: center;
  }
  [aria-expanded='true'] :global(.chevron) {
    rotate: 90deg;
  }
  .row {
    grid-column: 3 / -1;
  }
</style>
