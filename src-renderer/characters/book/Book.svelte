<script lang="ts">
  import { tick } from 'svelte';
  import { asName, plural } from '#shared/format/text';
  import type { CharacterView } from '#shared/views/table';
  import { getCasting } from '../../cast/model/casting.svelte';
  import { live } from '../../client/live.svelte';
  import { dialogs } from '../../ui/dialogs.svelte';
  import { watchFocus } from '../../ui/focus';
  import Menu from '../../ui/Menu.svelte';
  import PageDialog from './PageDialog.svelte';
  import PageRow from './PageRow.svelte';

  /** As many pages as leave the story below them in sight: six in a window 720 px high, and more in a taller one. */
  const FIRST_SHOWN = Math.max(6, Math.floor((innerHeight - 400) / 52));
  const MORE = 30;

  let { character }: { character: CharacterView } = $props();

  const casting = getCasting();
  let search = $state('');
  let count = $state(FIRST_SHOWN);
  let openId = $state<string | null>(null);
  const book = live('book.pages', () => ({
    casterId: character.id,
    search: asName(search),
    count: count + 1,
  }));
  // The row that has the keyboard may move or go.
  $effect.pre(() => {
    void book.value;
    void tick().then(watchFocus());
  });
  const writeIn = $derived(
    casting.practisedBy(character.id).map((system) => ({
      label: casting.systemOf({ system }).name,
      run: () => dialogs.open(PageDialog, { casterId: character.id, system }),
    })),
  );
</script>

{#if writeIn.length > 0 || book.value?.total}
  {const { total, found, pages: given } = $derived(book.value ?? { total: 0, found: 0, pages: [] })}
  <!-- One page more than `count` is asked for, and is shown if it is the last, in place of “1 more page”. -->
  {const pages = $derived(found > given.length ? given.slice(0, -1) : given)}
  <section aria-label="Spells">
    <div class="row head">
      <h3 class="caption grow">Spells</h3>
      {#if total > FIRST_SHOWN || search}
        <input
          name="search"
          type="search"
          bind:value={search}
          aria-label="Search the book"
          placeholder="Search {plural(total, 'page')}"
        />
      {/if}
      {#if writeIn.length > 1}
        <Menu class="quiet compact muted" groups={[writeIn]}>+ Write one in</Menu>
      {:else if writeIn[0]}
        <button class="quiet compact muted" onclick={writeIn[0].run}>+ Write one in</button>
      {/if}
    </div>
    <ul>
      {#each pages as page (page.id)}
        <PageRow
          {character}
          {page}
          bind:isOpen={() => openId === page.id, (isOpen) => (openId = isOpen ? page.id : null)}
        />
      {/each}
    </ul>
    {#if found > pages.length}
      <button class="quiet compact muted more" onclick={() => (count += MORE)}>
        {plural(found - pages.length, 'more page')}
      </button>
    {:else if book.value && found === 0}
      <p class="muted none">
        {total > 0
          ? 'No page has that.'
          : `Each spell that ${character.name} casts will write its own page here.`}
      </p>
    {/if}
  </section>
{/if}

<style>
  .head {
    margin-bottom: 0.3rem;
  }
  input {
    width: 14rem;
    min-height: 24px;
    padding-block: 0;
  }
  .more {
    width: 100%;
    margin-top: 0.3rem;
  }
  .none {
    padding-block: 0.6rem;
  }
</style>
