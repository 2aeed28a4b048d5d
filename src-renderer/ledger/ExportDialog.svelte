<script lang="ts">
  import { sessionName } from '#shared/format/story';
  import type { ExportFormat } from '#shared/model/ledger';
  import type { SessionNumber } from '#shared/model/session';
  import type { VaultCopies } from '#shared/views/app';
  import { copyExport, deliver } from '../client/files';
  import { live } from '../client/live.svelte';
  import { notify } from '../client/notices.svelte';
  import { ask, store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';

  interface Props {
    format?: ExportFormat;
    /** The session that is being read in the Ledger. */
    session?: SessionNumber;
    characterId?: string | null;
  }

  const CHOICES = [
    { format: 'chat', title: 'The recap', about: 'One message for the group’s chat' },
    { format: 'sheets', title: 'The players’ books', about: 'Each character’s spells, to print or send' },
    { format: 'md', title: 'The whole log', about: 'Every entry, as a file or a vault' },
  ] as const;

  let { format = 'chat', session: recapSession, characterId = null }: Props = $props();

  const table = getTable();
  /** An export holds secrets only once the Director has unticked this. */
  let players = $state(true);
  const sessions = live('ledger.sessions', () => ({}));
  /** `null` is every session for the log, and the latest for the recap. */
  let logSession = $state<number | null>(null);
  const session = $derived(format === 'chat' ? (recapSession ?? null) : logSession);
  const choice = $derived(format === 'chat' || format === 'sheets' ? format : 'md');
  const request = $derived({ format, session, characterId, players });
  const preview = live('export.preview', () => request);
  const isPage = (each: ExportFormat | undefined): boolean => each === 'html' || each === 'sheets';
  const onDesktop = store.snapshot?.host === 'electron';
  /** These are shown in the dialog, as a notice would be gone before the Director had found their folder. */
  let copies = $state<VaultCopies>();

  /** The recap and the books are made to be handed over, so they do not inherit the log's secrets. */
  function choose(chosen: ExportFormat): void {
    format = chosen;
    if (chosen !== 'md') players = true;
  }

  function chooseSession(chosen: number | null): void {
    if (format === 'chat') recapSession = chosen ?? undefined;
    else logSession = chosen;
  }

  async function exportVault(choose: boolean): Promise<void> {
    if (!onDesktop) return deliver('export.vault', { players, choose });
    const delivery = await ask('export.vault', { players, choose });
    if (delivery?.how !== 'saved') return;
    copies = delivery.copies;
    if (!copies) notify(`Saved as ${delivery.file}`);
  }

  /** A key that is pressed in a frame stays in its document, so the dialog's Esc and the app's keys would be deaf. */
  function passKeysOut({ currentTarget: frame }: Event): void {
    if (!(frame instanceof HTMLIFrameElement)) return;
    frame.contentDocument?.addEventListener('keydown', (event) => {
      const isTaken = !frame.dispatchEvent(new KeyboardEvent('keydown', event));
      if (isTaken) event.preventDefault();
    });
  }
</script>

<Dialog title="Export" width={66}>
  <div class="columns" role="radiogroup" aria-label="What to export">
    {#each CHOICES as each (each.format)}
      <label class="row box choice">
        <input
          type="radio"
          name="export"
          aria-label={each.title}
          checked={choice === each.format}
          onchange={() => choose(each.format)}
        />
        <span><b>{each.title}</b><br /><span class="muted small">{each.about}</span></span>
      </label>
    {/each}
  </div>
  <div class="wrap formats">
    {#if choice === 'md'}
      <Choice
        compact
        name="format"
        label="Format"
        bind:value={format}
        options={[
          ['md', 'Markdown'],
          ['html', 'HTML and PDF'],
          ['csv', 'CSV'],
          ['json', 'JSON'],
          ['vault', 'Obsidian vault'],
        ]}
      />
    {/if}
    <span class="grow"></span>
    {#if format === 'sheets'}
      <select name="character" aria-label="Character" bind:value={characterId}>
        <option value={null}>The whole party</option>
        {#each table.view.characters as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    {:else if format === 'vault'}
      {#if onDesktop && preview.answered?.format === 'vault'}
        <p class="muted folder" role="status" aria-label="The vault’s folder">
          {preview.value?.vaultFolder ?? 'No folder yet: the first update asks for one.'}
        </p>
      {/if}
    {:else if sessions.value}
      <select name="session" aria-label="Session" bind:value={() => session, chooseSession}>
        <option value={null}>{format === 'chat' ? 'The latest session' : 'All sessions'}</option>
        {#each sessions.value.toReversed() as each (each.number)}
          <option value={each.number}>{sessionName(each)}</option>
        {/each}
      </select>
    {/if}
  </div>
  {#if format === 'vault' && copies}
    <div class="preview copies" role="status" aria-label="Copied notes">
      <p>
        Grimoire’s part of these notes may have been changed, so they were first copied to <b>
          {copies.folder}
        </b>
      </p>
      <ul>
        {#each copies.notes as note (note)}<li>{note}</li>{/each}
      </ul>
    </div>
  {:else if preview.value && isPage(preview.answered?.format)}
    <iframe
      class="preview"
      title="Preview"
      sandbox="allow-same-origin"
      srcdoc={preview.value.text}
      onload={passKeysOut}
    ></iframe>
  {:else}
    <textarea
      class="preview"
      name="preview"
      readonly
      aria-label="Preview"
      value={preview.value?.text ?? preview.reason ?? ''}></textarea>
  {/if}
  {#snippet buttons()}
    <label class="check">
      <input type="checkbox" name="players" bind:checked={players} />For the players: no secrets
    </label>
    <span class="grow muted small">
      {preview.value?.cut ? 'The preview shows the start. The export has it all.' : ''}
    </span>
    {#if format === 'vault'}
      {#if onDesktop}<button type="button" onclick={() => exportVault(true)}>
          Choose another folder
        </button>{/if}
      <button type="button" class="primary" data-first onclick={() => exportVault(false)}>
        {onDesktop ? 'Update the vault' : 'Save a new vault as a zip'}
      </button>
    {:else if format === 'chat'}
      <button type="button" onclick={() => deliver('export.save', request)}>Save the file</button>
      <button type="button" class="primary" data-first onclick={() => copyExport(request)}>Copy</button>
    {:else}
      {#if isPage(format)}
        <button type="button" onclick={() => deliver('export.pdf', request)}>Print to PDF</button>
      {:else}
        <button type="button" onclick={() => copyExport(request)}>Copy</button>
      {/if}
      <button type="button" class="primary" data-first onclick={() => deliver('export.save', request)}>
        Save the file
      </button>
    {/if}
  {/snippet}
</Dialog>

<style>
  .choice {
    align-self: stretch;
    gap: 0.7rem;
    cursor: pointer;
  }
  .choice:has(:checked) {
    border-color: var(--ink);
    background: var(--raised);
  }
  .formats {
    min-height: 2rem;
  }
  select {
    width: 16rem;
  }
  .folder {
    overflow-wrap: anywhere;
    user-select: text;
  }
  .preview {
    height: 47vh;
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }
  .copies {
    padding: 0.6rem 0.8rem;
    overflow: auto;
    overflow-wrap: anywhere;
    user-select: text;
  }
  .copies ul {
    margin-top: 0.6rem;
  }
  textarea {
    padding: 0.6rem 0.8rem;
    font:
      0.88rem/1.5 ui-monospace,
      Consolas,
      monospace;
    resize: none;
  }
</style>
