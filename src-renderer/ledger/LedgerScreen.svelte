<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { untrack } from 'svelte';
  import { perform } from '../client/actions';
  import { live } from '../client/live.svelte';
  import { screen } from '../client/screen.svelte';
  import { ask, store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { dialogs } from '../ui/dialogs.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { prompt } from '../ui/prompt';
  import Entries from './entries/Entries.svelte';
  import Filters from './entries/Filters.svelte';
  import ExportDialog from './ExportDialog.svelte';
  import FiguresPage from './FiguresPage.svelte';
  import { getReading, PAGES } from './reading.svelte';
  import RecapPage from './recap/RecapPage.svelte';
  import SessionList from './SessionList.svelte';

  const table = getTable();
  const reading = getReading();
  const sessions = live('ledger.sessions', () => ({}));

  reading.comeBack(table.view.latest[0]?.id);
  $effect(() => reading.noteLatest(table.view.latest[0]?.id));

  const number = $derived(
    Math.min(reading.session ?? table.view.latest[0]?.session ?? 1, table.view.session.number),
  );
  /** Unset while the session is only being prepared. */
  const session = $derived(sessions.value?.find((each) => each.number === number));
  const page = $derived(reading.isSearching ? 'Entries' : reading.page);
  const isEverySession = $derived(page === 'Entries' && (reading.isSearching || reading.isEverySession));
  let showsFilters = $state(false);

  const heading = $derived.by(() => {
    if (reading.isSearching) return `“${reading.filter.search.trim()}”`;
    if (isEverySession) return 'Every session';
    return (session ?? (sessions.value && table.view.session))?.title || `Session ${number}`;
  });

  function turnToPage(to: typeof page): void {
    reading.page = to;
    reading.filter.search = '';
  }

  /** Opens an entry in its session, whatever was being read. */
  async function seek(entryId: string): Promise<void> {
    const filter = await ask('ledger.locate', { entryId });
    if (!filter) return;
    reading.turnTo(filter.session);
    reading.filter = { ...filter, session: null };
    reading.page = 'Entries';
    reading.openId = entryId;
    reading.aroundId = entryId;
  }

  $effect(() => {
    const { seekId } = screen;
    screen.seekId = null;
    if (seekId) untrack(() => void seek(seekId));
  });

  function retitle(): void {
    if (!session) return perform('session');
    const { recorded, number, title } = session;
    prompt({
      draft: `session-title ${recorded}`,
      title: `Title of session ${number}`,
      label: 'Title',
      action: 'Save',
      optional: true,
      value: title,
      submit: (title) => store.send('session.title', { session: number, title }),
    });
  }

  async function join(later: number): Promise<void> {
    if (await store.runWithUndo('session.join', { session: later })) reading.turnTo(later - 1);
  }

  const ofTheSession = $derived.by((): MenuItem[] => {
    if (!session || isEverySession) return [];
    const joining = { label: `Join it to session ${number - 1}`, run: () => join(number) };
    return [{ label: 'Title the session', run: retitle }, ...(number > 1 ? [joining] : [])];
  });
</script>

<SessionList sessions={sessions.value} current={isEverySession ? null : number} />
<section class="grow" aria-label="Ledger">
  <div class="row head">
    <h2 class="title clip" dir="auto">{heading}</h2>
    <Menu
      class="quiet icon muted"
      label="More for this session"
      align="start"
      groups={[ofTheSession, [{ label: 'Write a note', run: () => perform('note') }]]}
    >
      <Ellipsis size={17} />
    </Menu>
    <nav class="row" aria-label="Pages of the session">
      {#each PAGES as each (each)}
        <button class="quiet" aria-current={each === page && 'page'} onclick={() => turnToPage(each)}>
          {each}
        </button>
      {/each}
    </nav>
    <button
      class={['quiet filter', { muted: reading.filterCount === 0 }]}
      disabled={page !== 'Entries'}
      aria-expanded={showsFilters}
      onclick={() => (showsFilters = !showsFilters)}
    >
      Filter{reading.filterCount > 0 ? ` · ${reading.filterCount}` : ''}
    </button>
    <button onclick={() => dialogs.open(ExportDialog, { session: session?.number })}>Export</button>
  </div>
  {#if page === 'Entries'}
    {#if showsFilters}<Filters />{/if}
    <Entries session={isEverySession ? null : number} {seek} />
  {:else if session}
    {#if page === 'Recap'}<RecapPage {session} />{:else}<FiguresPage session={number} {seek} />{/if}
  {:else if sessions.value}
    <p class="empty">
      Session {number} has not begun. Its {page.toLowerCase()} will be here once there is play.
    </p>
  {/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    /* On a wide screen a row stays short enough for the eye to follow. */
    --margin: max(1.3rem, 50cqw - 50rem);
  }
  .head {
    padding: 1.1rem calc(var(--margin) + 0.9rem) 0.5rem;
  }
  h2 {
    font-size: 2.25rem;
  }
  nav {
    gap: 0.2rem;
    margin-left: auto;
  }
  nav button {
    color: var(--muted);
  }
  nav button[aria-current='page'] {
    color: var(--ink);
    background: var(--raised);
  }
  .filter {
    width: 5.6rem;
    padding-inline: 0;
  }
</style>
