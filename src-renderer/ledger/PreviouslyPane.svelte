<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { sessionName } from '#shared/format/story';
  import { live } from '../client/live.svelte';
  import { screen } from '../client/screen.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import RecapSections from './recap/RecapSections.svelte';

  const table = getTable();
  const previously = live('recap.previously', () => ({ session: table.session().number }));
  const isShown = $derived(!!store.snapshot?.players.previously);
</script>

<section aria-label="Previously">
  <div class="row">
    <h2 class="title">Previously</h2>
    <span class="muted grow clip">{previously.value?.recap ? sessionName(previously.value.recap) : ''}</span>
    <button
      class="compact"
      title="Their own version, without secrets, until play starts"
      onclick={() => store.run('players.previously', { session: isShown ? null : table.session().number })}
    >
      {isShown ? 'Take it down' : 'Show it to the players'}
    </button>
    <button
      class="quiet compact icon"
      aria-label="Close Previously"
      onclick={() => (screen.drawer = 'Latest')}
    >
      <X size={15} />
    </button>
  </div>
  {#if previously.value}
    {const { recap, party, spells } = $derived(previously.value)}
    {const standing = $derived(
      [
        { title: 'Where everyone stands', items: party },
        { title: 'Waiting or running', items: spells },
      ].filter(({ items }) => items.length > 0),
    )}
    <div class="panes">
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="stack scroll" role="group" aria-label="The last session" tabindex="0">
        {#if recap}
          <RecapSections sections={recap.sections} />
        {:else}
          <p class="muted">No earlier session has a story yet.</p>
        {/if}
      </div>
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="stack scroll" role="group" aria-label="Now" tabindex="0">
        <RecapSections sections={standing} />
      </div>
    </div>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.3rem;
    padding: 0.2rem 0.6rem 0.2rem 0.9rem;
  }
  .panes {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 3fr) minmax(0, 2fr);
    gap: 1rem;
  }
</style>
