<script lang="ts">
  import { joined, sessionName, sessionSpan } from '#shared/format';
  import type { Recap } from '#shared/views/ledger';
  import { deliver } from '../client/files';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Details from '../ui/Details.svelte';
  import { prompt } from '../ui/prompt';

  /** With no session chosen, the latest that has any play. */
  let { session }: { session: number | null } = $props();

  const table = getTable();
  const recap = live('ledger.recap', () => ({
    session: session ?? Math.max(1, table.view.session.number - (table.view.session.lastPlayAt ? 0 : 1)),
  }));

  const retitle = ({ number, title }: Recap): void =>
    prompt({
      draft: `session-title ${number}`,
      title: `Title of session ${number}`,
      label: 'Title',
      action: 'Save',
      optional: true,
      value: title,
      submit: (title) => store.send('session.title', { session: number, title }),
    });
</script>

{#if recap.value}
  {const shown = $derived(recap.value)}
  <div>
    <div class="row">
      <h2 class="title grow">{sessionName(shown)}</h2>
      <button class="compact" onclick={() => retitle(shown)}>Title</button>
    </div>
    <div class="row">
      <p class="muted small grow">{sessionSpan(shown)}</p>
      {#if shown.sections.length > 0}
        <button
          class="compact"
          title="The players’ recap, short enough for one message"
          onclick={() =>
            deliver('export.copy', {
              format: 'chat',
              session: shown.number,
              characterId: null,
              players: true,
            })}
        >
          Copy for chat
        </button>
      {/if}
    </div>
  </div>
  {#each shown.sections as { title, items } (title)}
    <div class="small">
      <h3 class="caption">{title}</h3>
      <Details
        rows={items.map(({ label, text, secret }) => ({ label, text: joined([text, secret && 'secret']) }))}
      />
    </div>
  {:else}
    <p class="muted">Nothing to recap yet.</p>
  {/each}
{/if}

<style>
  /* The ledger beside it has a long note whole. */
  .small :global(dd) {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 6;
    line-clamp: 6;
  }
</style>
