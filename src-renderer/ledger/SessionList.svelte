<script lang="ts">
  import { plural } from '#shared/format/text';
  import type { ListedSession, SessionSummary } from '#shared/views/ledger';
  import { getTable } from '../client/table';
  import { calendarDay } from '../ui/dates';
  import { getReading } from './reading.svelte';

  /** More than a screen holds. The rest are listed on request. */
  const LATEST = 24;

  let { sessions, current }: { sessions: ListedSession[] | null; current: number | null } = $props();

  const table = getTable();
  const reading = getReading();
  let showsAll = $state(false);

  const all = $derived.by((): (SessionSummary | ListedSession)[] => {
    const { session } = table.view;
    if (!sessions) return [];
    // Just after a join or an Undo, the list is behind the table and may have a session that is gone.
    const begun = sessions.filter(({ number }) => number <= session.number);
    const isNext = begun.at(-1)?.number !== session.number;
    return [...begun, ...(isNext ? [session] : [])].reverse();
  });
  const listed = $derived(
    all.filter(({ number }, index) => showsAll || index < LATEST || number === current),
  );

  const aboutOf = (session: SessionSummary | ListedSession): string =>
    'startedAt' in session
      ? `${calendarDay(Date.parse(session.startedAt))} · ${plural(session.casts, 'cast').replace(' ', '\u00a0')}`
      : 'Not begun yet';
</script>

<nav class="stack side" aria-label="Sessions">
  <input
    type="search"
    name="search"
    bind:value={reading.filter.search}
    oninput={() => (reading.aroundId = null)}
    aria-label="Search the ledger"
    placeholder="Search everything"
    maxlength="200"
  />
  <ol class="scroll">
    {#each listed as session (session.number)}
      {const { number, title } = $derived(session)}
      <li>
        <button class="choice" aria-current={number === current} onclick={() => reading.turnTo(number)}>
          <span class="muted figure">{number}</span>
          <span class="grow">
            <span class="clip" dir="auto">{title || `Session ${number}`}</span>
            <span class="muted small">{aboutOf(session)}</span>
          </span>
        </button>
      </li>
    {/each}
    {#if listed.length < all.length}
      <li>
        <button class="choice muted" onclick={() => (showsAll = true)}>All {all.length} sessions</button>
      </li>
    {/if}
  </ol>
</nav>

<style>
  .side {
    width: 14.5rem;
    padding: 0.9rem 0.6rem 0;
  }
  input {
    flex: none;
    min-height: 2.5rem;
  }
  button {
    align-items: baseline;
    gap: 0.45rem;
    padding: 0.45rem 0.3rem;
  }
  button.choice[aria-current='true'] {
    border-color: transparent;
  }
  .figure {
    min-width: 2ch;
    text-align: right;
  }
  .grow > span {
    display: block;
    text-align: left;
  }
</style>
