<script lang="ts">
  import { list } from '#shared/format/text';
  import type { EntryLine } from '#shared/views/ledger';

  /** Who was told of an entry, and what has become of it. */
  let { line }: { line: EntryLine } = $props();

  const { audience, corrected, status } = $derived(line);
</script>

{#if audience?.toldTo.length}
  <span class="tag" title="The table was not told of it">only {list(audience.toldTo)}</span>
{:else if audience && !audience.isTold}
  <span class="tag" title="The players were not told of it">untold</span>
{:else if audience?.theirs}
  <span class="tag" title="They read: {audience.theirs}">partly told</span>
{/if}
{#if corrected}<span class="tag">corrected</span>{/if}
{#if status === 'moot'}
  <span class="tag" title="A correction took away what it was about">no longer applies</span>
{:else if status !== 'live'}
  <span class="tag">{status}</span>
{/if}
