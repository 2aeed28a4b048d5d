<script lang="ts">
  import Ellipsis from '@lucide/svelte/icons/ellipsis';
  import { isBundle, SIGNATURE_BYTES } from '#shared/bundle';
  import { LIMITS } from '#shared/limits';
  import type { Listing } from '#shared/views/app';
  import { perform } from '../client/actions';
  import { pickFile, readUpload } from '../client/files';
  import { live } from '../client/live.svelte';
  import { store } from '../client/store.svelte';
  import icon from '../icon.svg';
  import { when } from '../ui/dates';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { prompt } from '../ui/prompt';

  const WHERE: Partial<Record<Listing['place'], string>> = {
    earlier: 'In an earlier folder: ',
    elsewhere: 'Outside the library: ',
  };

  const folder = $derived(store.snapshot?.library.folder);
  const library = live('library.list', () => ({}));
  const shelved = $derived(library.value?.filter(({ place }) => place !== 'trash') ?? []);
  const trashed = $derived(library.value?.filter(({ place }) => place === 'trash') ?? []);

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

  const itemsFor = ({ key, name, place }: Listing): MenuItem[] => [
    {
      label: 'Rename',
      run: () =>
        prompt({
          draft: `campaign-name ${key}`,
          title: 'Rename campaign',
          label: 'Name',
          action: 'Rename',
          value: name,
          submit: (name) => store.send('library.rename', { key, name }),
        }),
    },
    { label: 'Duplicate', run: () => store.run('library.duplicate', { key }) },
    {
      label: place === 'library' || place === 'earlier' ? 'Move to the trash' : 'Take off this list',
      run: () => store.run('library.trash', { key, trashed: true }),
    },
  ];
</script>

<svelte:body ondrop={(event) => bringIn(event.dataTransfer?.files[0])} />

<main class="scroll" aria-busy={store.pending > 0}>
  <div class="page stack">
    <div class="row masthead">
      <img src={icon} alt="" />
      <div class="grow">
        <h1 class="title">Grimoire</h1>
        <p class="muted">The Director’s spell ledger, source map and trigger tracker.</p>
      </div>
      <button class="quiet muted" onclick={() => perform('preferences')}>Appearance</button>
      <button class="quiet muted" onclick={() => perform('about')}>About</button>
    </div>

    <div class="wrap">
      <button class="primary" onclick={() => perform('newCampaign')}>New campaign</button>
      <button disabled={store.pending > 0} onclick={() => store.run('library.sample', {})}>
        Try the sample campaign
      </button>
      {#if store.snapshot?.host === 'electron'}
        <button onclick={() => perform('openFile')}>Open a file or bundle</button>
      {:else}
        <button onclick={async () => bringIn(await pickFile('.grimoire,.zip'))}>
          Bring in a file or bundle
        </button>
      {/if}
    </div>

    <div class="row shelf">
      <h2 class="caption">Campaigns</h2>
      <span class="grow clip muted small" title={folder}>in {folder}</span>
      {#if store.snapshot?.library.movable}
        <button
          class="compact"
          title="New campaigns go there. Those that you have stay where they are, and stay listed."
          onclick={() => store.run('library.relocate', {})}
        >
          Change the folder
        </button>
      {/if}
    </div>
    {#if library.reason}<p class="bad" role="alert">The library cannot be read. {library.reason}</p>{/if}
    {#if library.value && shelved.length === 0}
      <p class="card muted">
        None yet. Start a new campaign, or look around the sample: three sessions in, with a summoning circle
        about to fire.
      </p>
    {/if}
    <ul class="stack tight" aria-label="Campaigns">
      {#each shelved as listing (listing.key)}
        <li class="card row">
          <button class="choice grow" onclick={() => store.run('library.open', { key: listing.key })}>
            <span class="grow">
              <span class="title clip">{listing.name}</span>
              <span class="muted clip">{listing.summary}</span>
            </span>
            <span class="muted small file">
              <span>{listing.place === 'missing' ? 'Missing' : when(listing.modified)}</span>
              <span class="clip">
                {WHERE[listing.place]}{listing.file}
              </span>
            </span>
          </button>
          <Menu class="quiet icon" label="Actions for {listing.name}" groups={[itemsFor(listing)]}>
            <Ellipsis size={17} />
          </Menu>
        </li>
      {/each}
    </ul>

    {#if trashed.length > 0}
      <details>
        <summary>Trash ({trashed.length})</summary>
        <ul class="stack tight">
          {#each trashed as { key, name, modified } (key)}
            <li class="box row">
              <span class="grow clip"><bdi dir="auto">{name}</bdi></span>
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

<style>
  main {
    flex: 1;
    background: radial-gradient(
      50rem 24rem at 50% 0,
      color-mix(in srgb, var(--flame) 11%, transparent),
      transparent
    );
  }
  main[aria-busy='true'] {
    cursor: progress;
  }
  .page {
    gap: 0.9rem;
    max-width: 52rem;
    margin: auto;
    padding: 4.5rem 1.5rem 2rem;
  }
  .masthead {
    gap: 0.9rem;
    margin-bottom: 0.8rem;
  }
  img {
    width: 5rem;
  }
  h1 {
    font-size: 3.2rem;
    line-height: 1;
  }
  .shelf {
    align-items: baseline;
    margin-top: 1rem;
  }
  li.card {
    padding: 0.3rem 0.6rem 0.3rem 0.3rem;
  }
  .choice {
    flex: 1;
    gap: 1rem;
    padding: 0.5rem 0.8rem;
  }
  .choice span span {
    display: block;
  }
  .file {
    max-width: 35%;
    text-align: right;
  }
</style>
