<script lang="ts">
  import { dequal } from 'dequal';
  import { untrack } from 'svelte';
  import { entries } from '#shared/format/text';
  import type { SessionNumber } from '#shared/model/session';
  import { live } from '../../client/live.svelte';
  import { painted } from '../../client/painted';
  import { screen } from '../../client/screen.svelte';
  import { getReading } from '../reading.svelte';
  import EntryRow from './EntryRow.svelte';
  import MinorEntries from './MinorEntries.svelte';

  /** About an evening's play. A longer session is read a stretch at a time. */
  const STRETCH = 100;
  /** About the height of an entry. For speed, the first frame draws only as many of the last entries as fill the window. */
  const ENTRY_PIXELS = 32;

  /** With no `session` it lists every session, and each entry has a button to `seek` it in its own. */
  let { session, seek }: { session: SessionNumber | null; seek: (entryId: string) => unknown } = $props();

  const reading = getReading();
  const sought = $derived({ filter: { ...reading.filter, session }, aroundId: reading.aroundId });
  let paintedFor = $state.raw<unknown>();
  const rows = live('ledger.rows', () => {
    const isFirstFrame = !sought.aroundId && !dequal(paintedFor, sought.filter);
    return {
      ...sought,
      count: isFirstFrame ? Math.min(STRETCH, Math.ceil(innerHeight / ENTRY_PIXELS)) : STRETCH,
    };
  });
  $effect(() => {
    const filter = rows.answered?.filter;
    const isPainted = untrack(() => dequal(filter, paintedFor));
    if (!isPainted) void painted().then(() => (paintedFor = filter));
  });
  const notes = live('notes.find', () => (reading.isSearching ? { search: reading.filter.search } : null));
  const notesOnThings = $derived(notes.value?.filter((note) => note.on !== 'entry') ?? []);
  const isFiltered = $derived(reading.isSearching || reading.filterCount > 0);
  const lines = $derived(rows.value?.parts.flatMap((part) => part.rows.flatMap((row) => row.lines)) ?? []);

  let list = $state<HTMLElement>();
  /** The list scrolls when this changes: to the entry that is sought, or else to the last. */
  const place = $derived(JSON.stringify([rows.answered, rows.answered?.aroundId ?? lines.at(-1)?.id]));
  $effect(() => {
    void place;
    const aroundId = untrack(() => rows.answered?.aroundId);
    const row = aroundId && list?.querySelector(`[data-entry="${CSS.escape(aroundId)}"]`);
    if (row) row.scrollIntoView({ block: 'center' });
    else list?.scrollTo(0, list.scrollHeight);
  });

  // Coming back to the Ledger opens at the latest entry again.
  $effect(() => () => untrack(() => (reading.aroundId = null)));

  const readAround = (place: number): unknown => (reading.aroundId = lines.at(place)?.id ?? null);
</script>

{#if rows.value}
  {const { total, earlier, later, housekeeping, parts } = $derived(rows.value)}
  {const isAcrossSessions = $derived(rows.answered?.filter.session === null)}
  {#if isFiltered}
    <div class="row found small">
      <span class="muted" role="status">
        {entries(total)}
        {isAcrossSessions ? 'in all sessions' : 'in this session'}
      </span>
      {#if reading.isSearching && housekeeping > 0}
        <button class="compact" onclick={() => (reading.filter.housekeeping = true)}>
          Show {housekeeping} more among moves and edits
        </button>
      {/if}
      <button class="compact" onclick={() => reading.clearFilters()}>Clear the search and filters</button>
    </div>
  {/if}
  <div class="grow scroll list" bind:this={list}>
    {#if earlier > 0}
      <button class="quiet muted more" onclick={() => readAround(0)}>{entries(earlier)} earlier</button>
    {/if}
    {#each parts as part (part.rows[0]?.lines[0]?.id)}
      <div class="heading" hidden={!part.title}>
        <h3 class="clip">
          <span class="title" dir="auto">{part.title}</span>
          <span class="muted small">{part.about}</span>
        </h3>
        {#if part.rows.some(({ lines }) => lines[0]?.isCast)}
          <span class="caption paid" aria-hidden="true">Paid</span>
          <span class="caption dice" aria-hidden="true">Dice</span>
        {/if}
      </div>
      {#each part.rows as row (row.lines[0]?.id)}
        {#if row.lines.length > 1}
          <MinorEntries lines={row.lines} gist={row.gist} />
        {:else if row.lines[0]}
          <EntryRow line={row.lines[0]} isQuiet={row.isQuiet} seek={isAcrossSessions ? seek : undefined} />
        {/if}
      {/each}
    {/each}
    {#if later > 0}
      <button class="quiet muted more" onclick={() => readAround(-1)}>{entries(later)} later</button>
    {/if}
    {#if notesOnThings.length > 0}
      <div class="heading"><h3 class="title">In your prep</h3></div>
      {#each notesOnThings as { id, name, text } (id)}
        <p class="note"><b dir="auto">{name}</b> <span dir="auto">{text}</span></p>
      {/each}
    {:else if total === 0 && isFiltered}
      <p class="empty">No entry matches.</p>
    {/if}
    {#if !isFiltered && earlier + later === 0 && !lines.some(({ isCast }) => isCast)}
      <div class="empty stack">
        <p>
          No spell has been cast in this session. Each will be listed here, with who paid and how the dice
          fell.
        </p>
        <button onclick={() => (screen.tab = 'table')}>Go to the Table</button>
      </div>
    {/if}
  </div>
{/if}

<style>
  .found {
    padding: 0 calc(var(--margin) + 0.9rem) 0.4rem;
  }
  .list {
    padding: 0 var(--margin) 1.5rem;
    scrollbar-gutter: stable;
    scroll-padding-top: 3.2rem;
    /* Every row has these columns: when, who, what, paid, dice and outcome. */
    --columns: 4.9rem 1.9rem minmax(0, 1fr) max(15rem, 18cqw) 10rem 11.8rem;
  }
  .heading {
    position: sticky;
    top: 0;
    z-index: 1;
    background: var(--ground);
    display: grid;
    grid-template-columns: var(--columns);
    align-items: baseline;
    column-gap: 0.5rem;
    padding: 1rem 0.9rem 0.3rem;
    border-bottom: 1px solid var(--line);
  }
  h3 {
    grid-column: 1 / 4;
    font-size: inherit;
    font-weight: inherit;
  }
  h3.title {
    font-size: 1.5rem;
    font-weight: 600;
  }
  h3 .small {
    margin-left: 0.35rem;
  }
  .more {
    width: 100%;
    margin-top: 0.4rem;
  }
  .note {
    padding: 0.55rem 0.9rem;
    border-bottom: 1px solid var(--line);
    white-space: pre-line;
  }
  .note b {
    margin-right: 0.4rem;
  }
  /* Beside the correction panel there is room only for the price and the outcome. */
  @container (width < 62rem) {
    .list {
      --columns: 4.9rem 1.9rem minmax(0, 1fr) 6rem 0 11.8rem;
    }
    .dice,
    .list :global(:is(.dice, .payers)) {
      visibility: hidden;
    }
  }
</style>
