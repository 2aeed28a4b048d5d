<script lang="ts">
  import { Command } from 'bits-ui';
  import { ACTIONS } from '#shared/actions';
  import { asName, comparable } from '#shared/format/text';
  import type { PageTitle } from '#shared/views/book';
  import type { FoundNote } from '#shared/views/ledger';
  import { actionItems } from '../client/actions';
  import { live } from '../client/live.svelte';
  import { manualItems } from '../manual/actions';
  import Dialog from '../ui/Dialog.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import type { MenuItem } from '../ui/Menu.svelte';

  /** These are given while a campaign is open. */
  let {
    campaignItems = [],
    noteItem,
    pageItem,
  }: {
    campaignItems?: MenuItem[];
    noteItem?: (note: FoundNote) => MenuItem;
    pageItem?: (title: PageTitle) => MenuItem;
  } = $props();

  const actions = actionItems(ACTIONS.map(({ id }) => id).filter((id) => id !== 'palette'));
  const items = $derived(
    [...actions, ...campaignItems, ...manualItems()].map((item, index) => ({ ...item, key: `${index}` })),
  );

  let search = $state('');
  const notes = live('notes.find', () =>
    noteItem && search.trim().length > 1 ? { search: asName(search) } : null,
  );
  const titles = live('book.titles', () => (pageItem ? {} : null));
  // There may be hundreds, so they are listed only once something is typed.
  const pages = $derived(
    (titles.value ?? []).flatMap((title, index) =>
      pageItem ? { ...pageItem(title), key: `page ${index}` } : [],
    ),
  );
  const found = $derived.by(() => {
    const terms = comparable(search).split(/\s+/);
    // Labels that start with the search come first.
    const rank = ({ label }: MenuItem): number => Number(comparable(label).startsWith(comparable(search)));
    const named = [...items, ...(search.trim() ? pages : [])]
      .filter(({ label, hint = '' }) => terms.every((term) => comparable(`${label} ${hint}`).includes(term)))
      .sort((a, b) => rank(b) - rank(a));
    const noted = (notes.value ?? []).flatMap((note) =>
      noteItem ? { ...noteItem(note), key: `note ${note.id}` } : [],
    );
    return [...named, ...noted];
  });

  function choose({ run }: MenuItem): void {
    dialogs.close();
    // It runs once the dialog has given the focus back.
    setTimeout(run);
  }

  // Home and End move the caret, not the highlight.
  function onkeydown(event: KeyboardEvent): void {
    if (event.key === 'Home' || event.key === 'End') event.stopPropagation();
  }
</script>

<Dialog title="Find anything" width={36}>
  <Command.Root
    label="Action, character, spell or scene"
    shouldFilter={false}
    vimBindings={false}
    loop
    disablePointerSelection
  >
    {#snippet child({ props: root })}
      <div {...root} role={undefined} class="stack palette">
        <Command.Input
          bind:value={search}
          placeholder="An action, character, spell, scene or note"
          {onkeydown}
        />
        <!-- The field names the viewport as what it controls, so that must be the listbox too. -->
        <Command.List aria-label="Matches">
          {#snippet child({ props: list })}
            <Command.Viewport>
              {#snippet child({ props: viewport })}
                <div {...list} {...viewport} class="matches" tabindex="-1" hidden={found.length === 0}>
                  {#each found as item (item.key)}
                    <Command.Item class="option" value={item.key} onSelect={() => choose(item)}>
                      <span class="grow clip">{item.label}</span>
                      {#if item.hint}<span class="muted small figure">{item.hint}</span>{/if}
                    </Command.Item>
                  {/each}
                </div>
              {/snippet}
            </Command.Viewport>
          {/snippet}
        </Command.List>
        {#if found.length === 0}<p class="muted">Nothing matches that.</p>{/if}
      </div>
    {/snippet}
  </Command.Root>
</Dialog>

<style>
  .palette {
    gap: 0.75rem;
    outline: 0;
  }
  .matches {
    max-height: min(24rem, 55vh);
    overflow-y: auto;
  }
  .matches :global(.option:hover) {
    background: var(--raised);
  }
</style>
