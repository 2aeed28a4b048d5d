<script lang="ts">
  import { CREDITS } from '#shared/credits';
  import { LIMITS } from '#shared/limits';
  import type { TableName } from '#shared/model/systems';
  import { chooseFile, deliver, readUpload } from '../client/files';
  import { live } from '../client/live.svelte';
  import { keyOf, unsaved } from '../client/refused-tables';
  import { ask } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { SYSTEMS } from '../systems';
  import { dialogs } from '../ui/dialogs.svelte';
  import { getDrafts } from '../ui/drafts/store.svelte';
  import OwnRules from './OwnRules.svelte';
  import PackDialog from './PackDialog.svelte';
  import { tableForm } from './table-edit.svelte';
  import TableEditor from './TableEditor.svelte';

  const table = getTable();
  const drafts = getDrafts();

  const tables = live('rules.tables', () => ({}));
  let chosen = $state<TableName | 'own' | null>(null);
  const shown = $derived(
    chosen === 'own' ? undefined : (tables.value?.find(({ name }) => name === chosen) ?? tables.value?.[0]),
  );

  async function importPack(): Promise<void> {
    const upload = await readUpload(await chooseFile('rulePack'), LIMITS.rulePackBytes);
    const preview = upload && (await ask('rules.preview', upload));
    if (upload && preview) dialogs.open(PackDialog, { fileName: upload.fileName, ...preview });
  }
</script>

<nav class="side stack scroll" aria-label="Rule tables">
  {#each table.view.systems as system (system)}
    <h2 class="caption">{SYSTEMS[system].name}</h2>
    {#each tables.value?.filter((each) => each.system === system) ?? [] as each (each.name)}
      {const { name, title, edited } = $derived(each)}
      <button class="choice" aria-current={name === shown?.name} onclick={() => (chosen = name)}>
        <span class="grow">{title}</span>{#if unsaved.has(keyOf(table.view.id, each))}<span class="tag bad">
            Not saved
          </span>{:else if drafts.inherited.has(tableForm(name))}<span class="tag fire">
            Draft
          </span>{:else if edited}<span class="tag">Yours</span>{/if}
      </button>
    {/each}
  {/each}
  <h2 class="caption">In prose</h2>
  <button class="choice" aria-current={chosen === 'own'} onclick={() => (chosen = 'own')}>
    Your own rules
  </button>
  <h2 class="caption">Rule pack</h2>
  <div class="columns">
    <button onclick={importPack}>Import</button><button onclick={() => deliver('rules.export', {})}>
      Export
    </button>
  </div>
</nav>
<section class="grow stack scroll" aria-label="Rules">
  {#if chosen === 'own'}<OwnRules />{/if}
  {#each shown ? [shown] : [] as each (each.name)}
    <TableEditor table={each} />
    <p class="muted small legend">
      {CREDITS[each.system]} <b>Book</b> is stated by the game, a <b>Ruling</b> is Grimoire’s reading of its
      text, and a <b>Stand-in</b> is Grimoire’s own, where the game’s figure was not available. Editing rules never
      alters a past entry.
    </p>
  {/each}
</section>

<style>
  nav {
    gap: 0.05rem;
  }
  h2 {
    margin-bottom: 0.2rem;
  }
  h2:not(:first-child) {
    margin-top: 0.7rem;
  }
  section {
    padding: 1rem 1.4rem;
  }
  .legend {
    max-width: 46rem;
    margin-top: auto;
  }
</style>
