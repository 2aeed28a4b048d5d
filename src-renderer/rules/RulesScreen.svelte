<script lang="ts" module>
  import type { System } from '#shared/model/basics';
  import type { RulesTable } from '#shared/views/rules';
  import { perCampaign } from '../client/table';

  /** The tab opens as it was left, without waiting for the tables to come again. */
  const getLeft = perCampaign(
    (): { page?: System | 'own'; tables?: RulesTable[]; revision?: number } => ({}),
  );
</script>

<script lang="ts">
  import { tick } from 'svelte';
  import { LIMITS } from '#shared/limits';
  import { chooseFile, deliver, readUpload } from '../client/files';
  import { live } from '../client/live.svelte';
  import { painted } from '../client/painted';
  import { keyOf, unsaved } from '../client/refused-tables';
  import { ask, store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { leadingSystem, SYSTEMS } from '../systems';
  import { dialogs } from '../ui/dialogs.svelte';
  import { getDrafts } from '../ui/drafts/store.svelte';
  import GamePage from './GamePage.svelte';
  import OwnRules from './OwnRules.svelte';
  import PackDialog from './PackDialog.svelte';
  import { GLOSSARY_SECTION, sectionId, sectionsOf } from './sections';
  import { tableForm } from './table-edit.svelte';

  const table = getTable();
  const drafts = getDrafts();
  const left = getLeft();

  const answer = live('rules.tables', () => ({}));
  const unchanged = left.revision === store.revision ? left.tables : undefined;
  const tables = $derived(answer.value ?? unchanged ?? []);
  let pane = $state<HTMLElement | null>(null);
  let chosen = $state(left.page);
  const page = $derived(chosen === 'own' || (chosen && table.uses(chosen)) ? chosen : leadingSystem(table));

  $effect(() => {
    left.page = chosen;
    if (!answer.value || answer.stale) return;
    left.tables = answer.value;
    left.revision = store.revision;
  });

  async function show(system: System, section?: string): Promise<void> {
    chosen = system;
    await tick();
    if (!section) return pane?.scrollTo(0, 0);
    const find = (title: string): HTMLElement | null => document.getElementById(sectionId(title));
    // A page is drawn a section at a time, and its glossary is the last.
    while (pane && page === system && !find(GLOSSARY_SECTION)) await painted();
    find(section)?.scrollIntoView();
  }

  async function importPack(): Promise<void> {
    const upload = await readUpload(await chooseFile('rulePack'), LIMITS.rulePackBytes);
    const preview = upload && (await ask('rules.preview', upload));
    if (upload && preview) dialogs.open(PackDialog, { fileName: upload.fileName, ...preview });
  }
</script>

{#snippet link(system: System, title: string, under: RulesTable[])}
  <button class="choice link muted" onclick={() => show(system, title)}>
    <span class="grow">{title}</span>
    {#if under.some((each) => unsaved.has(keyOf(table.view.id, each)))}
      <span class="tag bad">Not saved</span>
    {:else if under.some(({ name }) => drafts.inherited.has(tableForm(name)))}
      <span class="tag fire">Draft</span>
    {:else if under.some(({ edited }) => edited)}
      <span class="tag">Yours</span>
    {/if}
  </button>
{/snippet}

<nav class="side stack scroll" aria-label="Contents">
  {#each table.view.systems as system (system)}
    <div>
      <button class="choice" aria-current={page === system} onclick={() => show(system)}>
        {SYSTEMS[system].name} magic
      </button>
      {#each sectionsOf(tables, system) as section (section.title)}
        {@render link(system, section.title, section.tables)}
      {/each}
      {@render link(system, GLOSSARY_SECTION, [])}
    </div>
  {/each}
  <button class="choice" aria-current={page === 'own'} onclick={() => (chosen = 'own')}>
    Your own rules
  </button>
  <div class="pack">
    <button class="choice muted" onclick={importPack}>Import a rule pack</button>
    <button class="choice muted" onclick={() => deliver('rules.export', {})}>Export a rule pack</button>
  </div>
</nav>
{#key page}
  <section class="grow scroll" aria-label="Rules" bind:this={pane}>
    <div class={['stack', 'page', { own: page === 'own' }]}>
      {#if page === 'own'}
        <OwnRules />
      {:else if tables.length > 0}
        <GamePage system={page} sections={sectionsOf(tables, page)} />
      {/if}
    </div>
  </section>
{/key}

<style>
  nav {
    width: 14.5rem;
    padding: 0.8rem 0.6rem;
  }
  nav button.choice[aria-current='true'] {
    border-color: transparent;
  }
  .link {
    min-height: 24px;
    padding-left: 1.5rem;
  }
  .pack {
    margin-top: auto;
  }
  .page {
    gap: 1.6rem;
    max-width: 104rem;
    min-height: 100%;
    margin: 0 auto;
    padding: 1rem 1.8rem 1.6rem;
  }
  .own {
    gap: 0.8rem;
    padding-left: 2.25rem;
  }
</style>
