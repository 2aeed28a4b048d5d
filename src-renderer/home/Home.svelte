<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import { isBundle, SIGNATURE_BYTES } from '#shared/bundle';
  import { LIMITS } from '#shared/limits';
  import { perform } from '../client/actions';
  import { call } from '../client/bridge.svelte';
  import { pickFile, readUpload } from '../client/files';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import icon from '../icon.svg';
  import { when } from '../ui/dates';
  import CampaignRow from './CampaignRow.svelte';

  const folder = $derived(store.snapshot?.library.folder);
  const library = live('library.list', () => ({}));
  const shelved = $derived(library.value?.filter(({ place }) => place !== 'trash') ?? []);
  const trashed = $derived(library.value?.filter(({ place }) => place === 'trash') ?? []);
  const isEmpty = $derived(!!library.value && shelved.length === 0);

  async function bringIn(file: File | undefined): Promise<void> {
    const start = await file
      ?.slice(0, SIGNATURE_BYTES)
      .arrayBuffer()
      .catch(() => null);
    const upload = await readUpload(
      file,
      start && isBundle(new Uint8Array(start)) ? LIMITS.bundleBytes : LIMITS.fileBytes,
    );
    if (upload) await store.run('library.import', upload);
  }

  // Long campaigns that this computer has not seen are read one at a time, once the list is up.
  const asked = new SvelteSet<string>();
  let isReading = $state(false);
  $effect(() => {
    const next = shelved.find(({ key, isUnread }) => isUnread && !asked.has(key));
    if (!next || isReading || store.pending > 0) return;
    asked.add(next.key);
    isReading = true;
    // One that cannot be read says why when it is opened.
    void call('library.read', { key: next.key }).then(() => (isReading = false));
  });
</script>

<svelte:body ondrop={(event) => bringIn(event.dataTransfer?.files[0])} />

{#snippet ways()}
  <button class={{ primary: isEmpty }} onclick={() => perform('newCampaign')}>New campaign</button>
  <button disabled={store.pending > 0} onclick={() => store.run('library.sample', {})}>
    Try the sample campaign
  </button>
  {#if store.snapshot?.host === 'electron'}
    <button onclick={() => perform('openFile')}>Open a campaign file</button>
  {:else}
    <button onclick={async () => bringIn(await pickFile('.grimoire,.zip'))}>Bring in a campaign file</button>
  {/if}
{/snippet}

<header class="row">
  <img src={icon} alt="" />
  <h1 class="title grow">Grimoire</h1>
  <button class="quiet muted" onclick={() => perform('manual')}>Manual</button>
  <button class="quiet muted" onclick={() => perform('preferences')}>Appearance</button>
  <button class="quiet muted" onclick={() => perform('about')}>About</button>
</header>

<main class="scroll" aria-busy={store.pending > 0}>
  <div class="page stack">
    {#if library.reason}<p class="bad" role="alert">The library cannot be read. {library.reason}</p>{/if}
    {#if isEmpty}
      <div class="welcome stack">
        <img src={icon} alt="" />
        <h2 class="title">Begin a story</h2>
        <p>
          Grimoire is the Director’s spell ledger, source map and trigger tracker. Start a campaign and add
          your party. Or look around the sample: three sessions in, with a summoning circle about to fire.
        </p>
        <div class="wrap">{@render ways()}</div>
      </div>
    {:else if library.value || library.reason}
      <div class="wrap ways">
        <h2 class="caption grow">Your campaigns</h2>
        {@render ways()}
      </div>
      <ul aria-label="Campaigns">
        {#each shelved as listing, index (listing.key)}<CampaignRow {listing} leads={index === 0} />{/each}
      </ul>
    {/if}

    {#if trashed.length > 0}
      <details>
        <summary>Trash ({trashed.length})</summary>
        <ul>
          {#each trashed as { key, name, whereabouts, modified } (key)}
            <li class="row">
              <span class="grow clip"><bdi>{name}</bdi> <span class="muted small">{whereabouts}</span></span>
              <span class="muted small">{when(modified)}</span>
              <button
                class="compact"
                aria-label="Restore {name}"
                onclick={() => store.run('library.trash', { key, trashed: false })}
              >
                Restore
              </button>
            </li>
          {/each}
        </ul>
      </details>
    {/if}
  </div>
</main>

<footer class="row small muted">
  <span class="grow clip folder" title={folder}>Kept in {folder}</span>
  {#if store.snapshot?.library.movable}
    <button
      class="quiet compact"
      title="New campaigns go there. Those that you have stay where they are, and stay listed."
      onclick={() => store.run('library.relocate', {})}
    >
      Change the folder
    </button>
  {/if}
</footer>

<style>
  header {
    flex: none;
    height: 3.4rem;
    padding: 0 0.8rem;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
  }
  header img {
    width: 1.9rem;
  }
  h1 {
    font-size: 1.65rem;
  }
  main {
    flex: 1;
  }
  main[aria-busy='true'] {
    cursor: progress;
  }
  .page {
    max-width: 68rem;
    margin: auto;
    padding: clamp(1rem, 4vh, 4rem) 1.5rem 2rem;
  }
  .welcome {
    align-items: center;
    gap: 1.1rem;
    max-width: 42rem;
    margin: 11vh auto 2rem;
    text-align: center;
  }
  .welcome img {
    width: 6rem;
  }
  .welcome .title {
    font-size: 3.2rem;
  }
  .welcome p {
    color: var(--muted);
    font-size: 1.1rem;
  }
  .welcome .wrap {
    justify-content: center;
  }
  .welcome button {
    padding: 0.55rem 1.2rem;
  }
  .ways h2,
  details {
    padding-inline: 1.6rem 0.5rem;
  }
  li {
    padding-block: 0.3rem;
  }
  footer {
    flex: none;
    padding: 0.4rem 0.8rem;
  }
  .folder {
    text-align: right;
  }
</style>
