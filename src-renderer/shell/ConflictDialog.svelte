<script lang="ts">
  import { entries, plural } from '#shared/format/text';
  import type { Branch } from '#shared/views/app';
  import { store } from '../client/store.svelte';
  import Dialog from '../ui/Dialog.svelte';

  const save = $derived(store.snapshot?.campaign?.save);
</script>

{#snippet version(title: string, { count, sentences, unreadable }: Branch)}
  <section class="box stack tight">
    <h3 class="caption">{title}</h3>
    {#if unreadable}<p class="bad">{unreadable}</p>{:else}<b>
        {plural(count, 'more entry', 'more entries')}
      </b>{/if}
    {#each sentences as sentence, index (index)}<p>{sentence}</p>{/each}
    {#if count > sentences.length}<p class="muted">and {count - sentences.length} more</p>{/if}
  </section>
{/snippet}

<Dialog title="Two versions of this campaign" width={44}>
  {#if save?.state === 'conflict'}
    <p class="muted">
      They agree for {entries(save.shared)}, then part. Choose the one to go on with. The other is kept in the
      library as a campaign of its own.
    </p>
    <div class="columns">
      {@render version('Played here', save.mine)}
      {@render version('Now in the file', save.theirs)}
    </div>
  {:else}
    <p>There is only one version now.</p>
  {/if}
  {#snippet buttons(finish)}
    {#if save?.state === 'conflict'}
      <button
        type="button"
        class="primary"
        onclick={() => finish(() => store.send('save.resolve', { keep: 'mine' }))}
      >
        Go on with mine
      </button>
      <button
        type="button"
        disabled={!!save.theirs.unreadable}
        onclick={() => finish(() => store.send('save.resolve', { keep: 'theirs' }))}
      >
        Go on with the file’s
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .columns {
    align-items: stretch;
  }
</style>
