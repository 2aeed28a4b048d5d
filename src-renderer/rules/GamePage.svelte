<!-- All the rules of one game. -->
<script lang="ts">
  import { CREDITS } from '#shared/credits';
  import type { System } from '#shared/model/basics';
  import type { RulesTable } from '#shared/views/rules';
  import { painted } from '../client/painted';
  import { SYSTEMS } from '../systems';
  import { PROVENANCES, SUMMARIES, TERMS } from '../ui/glossary';
  import Mark from '../ui/Mark.svelte';
  import Meaning from '../ui/Meaning.svelte';
  import { GLOSSARY_SECTION, sectionId, type Section } from './sections';
  import TableEditor from './TableEditor.svelte';

  let { system, sections }: { system: System; sections: Section[] } = $props();

  /** One more section is drawn at each frame, so that the top of the page does not wait for the rest. */
  let drawn = $state(1);
  const isWhole = $derived(drawn > sections.length);
  $effect(() => {
    const next = drawn + 1;
    if (!isWhole) void painted().then(() => (drawn = next));
  });

  /** How many of a section's tables stand side by side. */
  function acrossOf(tables: RulesTable[]): string {
    if (tables.length === 1) return 'one';
    return tables.every(({ fields }) => fields.length <= 3) ? 'three' : 'two';
  }
</script>

<header>
  <div class="wrap">
    <h2 class="title grow">{SYSTEMS[system].name} magic</h2>
    <p class="muted small">Click any cell to change it, or paste a table into it.</p>
  </div>
  <dl class="summary">
    {#each SUMMARIES[system] as [question, answer] (question)}
      <div>
        <dt class="caption">{question}</dt>
        <dd>{answer}</dd>
      </div>
    {/each}
  </dl>
</header>
{#each sections.slice(0, drawn) as { title, tables } (title)}
  <section
    id={sectionId(title)}
    class={['tables', acrossOf(tables)]}
    aria-label={title}
    style:--beside={tables.length - 1}
  >
    <h3 class="unseen">{title}</h3>
    {#each tables as table (table.name)}<TableEditor {table} section={tables} />{/each}
  </section>
{/each}
{#if isWhole}
  <section id={sectionId(GLOSSARY_SECTION)} class="prose" aria-label={GLOSSARY_SECTION}>
    <h3 class="title">{GLOSSARY_SECTION}</h3>
    <p class="muted small">It describes the rules as they are before you change them.</p>
    <div class="terms">
      {#each TERMS[system] as name (name)}<Meaning {name} />{/each}
    </div>
  </section>
  <footer class="prose stack muted small">
    <p class="wrap legend">
      {#each PROVENANCES as [provenance, meaning] (provenance)}
        <span><Mark {provenance} /> {meaning}</span>
      {/each}
    </p>
    <p>{CREDITS[system]} Editing the rules never alters a past entry.</p>
  </footer>
{/if}

<style>
  h2 {
    font-size: 2.3rem;
  }
  header,
  .prose {
    padding: 0 0.45rem;
  }
  .summary,
  .tables {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(var(--least), 100%), 1fr));
    align-items: start;
    gap: 1.6rem 2rem;
  }
  .summary {
    --least: 16rem;
    margin-top: 0.7rem;
    column-gap: 2.9rem;
  }
  .three {
    --least: 18rem;
  }
  .two {
    --least: max(28rem, 34%);
  }
  /* The first table is the long one, and the others stand one below another beside it. */
  .two > :global(:nth-child(2)) {
    grid-row: span var(--beside);
  }
  .one {
    --least: 100%;
  }
  section {
    position: relative;
    scroll-margin-top: 1rem;
  }
  .terms {
    margin-top: 0.9rem;
    columns: 21rem;
    column-gap: 2.9rem;
  }
  .terms > :global(*) {
    padding-bottom: 1.1rem;
    break-inside: avoid;
  }
  .terms :global(.title) {
    font: inherit;
    font-weight: 620;
  }
  .legend {
    gap: 0.4rem 1.4rem;
  }
</style>
