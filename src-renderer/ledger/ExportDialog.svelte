<script lang="ts">
  import type { ExportFormat } from '#shared/model/ledger';
  import { deliver } from '../client/files';
  import { live } from '../client/live.svelte';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import SessionSelect from './SessionSelect.svelte';

  let { session = null }: { session?: number | null } = $props();

  let format = $state<ExportFormat>('md');
  let players = $state(false);
  const request = $derived({ format, session, players });
  const preview = live('export.preview', () => request);
</script>

<Dialog title="Export the log" width={62}>
  <div class="row">
    <Choice
      label="Format"
      bind:value={format}
      options={[
        ['md', 'Markdown'],
        ['html', 'HTML and PDF'],
        ['csv', 'CSV'],
        ['json', 'JSON'],
      ]}
    />
    <span class="grow"></span>
    <span class="sessions"><SessionSelect bind:session /></span>
    <label class="check"><input type="checkbox" bind:checked={players} />For the players: no secrets</label>
  </div>
  {#if preview.value && preview.answered?.format === 'html'}
    <iframe class="preview" title="Preview" sandbox="allow-same-origin" srcdoc={preview.value.text}></iframe>
  {:else}
    <textarea
      class="preview"
      readonly
      aria-label="Preview"
      value={preview.value?.text ?? preview.reason ?? ''}></textarea>
  {/if}
  {#snippet buttons()}
    <span class="grow muted small">
      {preview.value?.cut ? 'The preview shows the start. The export has it all.' : ''}
    </span>
    {#if format === 'html'}
      <button type="button" onclick={() => deliver('export.pdf', { session, players })}>Print to PDF</button>
    {:else}
      <button type="button" onclick={() => deliver('export.copy', request)}>Copy</button>
    {/if}
    <button type="button" class="primary" data-first onclick={() => deliver('export.save', request)}>
      Save the file
    </button>
  {/snippet}
</Dialog>

<style>
  .sessions :global(select) {
    width: 13rem;
  }
  .preview {
    height: 56vh;
    border: 1px solid var(--line);
    border-radius: var(--radius);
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
