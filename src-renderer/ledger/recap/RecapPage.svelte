<script lang="ts">
  import { sessionSpan } from '#shared/format/story';
  import { plural } from '#shared/format/text';
  import type { ListedSession } from '#shared/views/ledger';
  import { copyExport } from '../../client/files';
  import { live } from '../../client/live.svelte';
  import { notify } from '../../client/notices.svelte';
  import { store } from '../../client/store.svelte';
  import Choice from '../../ui/Choice.svelte';
  import { getDrafts } from '../../ui/drafts/store.svelte';
  import { getReading } from '../reading.svelte';
  import { addingFormOf, endingFormOf, rewordingFormOf } from './forms';
  import RecapRowEditor, { startWriting } from './RecapRowEditor.svelte';
  import RecapSections from './RecapSections.svelte';
  import RecapRow from './RecapRow.svelte';

  let { session }: { session: ListedSession } = $props();

  const reading = getReading();
  const drafts = getDrafts();
  const asked = $derived({ session: session.number, players: reading.players });
  const story = live('recap.lines', () => asked);
  const recap = live('ledger.recap', () => asked);
  // An edit goes to the version whose lines are on screen, which may be a moment behind the choice.
  const version = $derived(story.answered ?? asked);

  let showsLeftOut = $state(false);
  const leftOut = $derived(story.value?.lines.filter(({ shown }) => !shown).length ?? 0);
  const lines = $derived(story.value?.lines.filter(({ shown }) => shown || showsLeftOut) ?? []);
  const beside = $derived(recap.value?.sections.filter(({ part }) => part === 'lead' || part === 'closing'));
  const lastLineForm = $derived(endingFormOf(version.players, session.recorded));

  /** It refuses while a line is being edited, as the copy would not have the words that are on screen. */
  function copy(): unknown {
    const { players } = version;
    const forms = lines.flatMap(({ key }) => [rewordingFormOf(players, key), addingFormOf(players, key)]);
    if ([...forms, lastLineForm].some((form) => drafts.has(form)))
      return notify('Nothing was copied. First save or cancel the line that you are writing.', 'bad');
    return copyExport({ format: 'chat', session: session.number, characterId: null, players: true });
  }
</script>

<div class="wrap tools">
  <Choice
    compact
    name="version"
    label="Version"
    bind:value={reading.players}
    options={[
      [true, 'The players’ version'],
      [false, 'Yours, with secrets'],
    ]}
  />
  <span class="muted small grow clip">
    {reading.players ? 'They get your edits, and your version follows.' : 'They get none of your edits here.'}
    Click a line to reword it.
  </span>
  <button title="The players’ recap, short enough for one message" onclick={copy}> Copy for chat </button>
</div>
{#if story.value}
  {const { lastId } = $derived(story.value)}
  <section class="grow scroll page" aria-label="Recap">
    <section aria-label="Lines of the recap">
      {#if recap.value?.date}<p class="muted">{sessionSpan(recap.value)}</p>{/if}
      {#each lines as line, index (`${version.players} ${line.key}`)}
        {#if line.heading && line.heading !== lines[index - 1]?.heading}
          <h3 class="title" dir="auto">{line.heading}</h3>
        {/if}
        <RecapRow {line} {version} isNewTime={line.label !== lines[index - 1]?.label} />
      {:else}
        <p class="muted nothing">
          {lastId ? 'Nothing has a line yet.' : 'The players know nothing of this session yet.'}
        </p>
      {/each}
      {#if lastId && version.session === session.number}
        <div class="stack foot">
          <RecapRowEditor
            form={lastLineForm}
            action="Add the line"
            save={(text) => store.send('recap.add', { players: version.players, afterId: lastId, text })}
          />
          <div class="row">
            <button onclick={() => startWriting(drafts, lastLineForm)}>Add a line</button>
            {#if leftOut > 0}
              <label class="check muted">
                <input type="checkbox" name="left-out" bind:checked={showsLeftOut} />
                Show {plural(leftOut, 'line')} left out
              </label>
            {/if}
          </div>
        </div>
      {/if}
    </section>
    <div class="stack beside"><RecapSections sections={beside ?? []} isNarrow /></div>
  </section>
{/if}

<style>
  .tools {
    gap: 0.8rem;
    margin: 0 calc(var(--margin) + 0.9rem);
    padding-bottom: 0.6rem;
    border-bottom: 1px solid var(--line);
  }
  .page {
    display: grid;
    grid-template-columns: minmax(0, 58rem) minmax(12rem, 1fr);
    align-content: start;
    gap: 2rem;
    padding: 0.8rem calc(var(--margin) + 0.9rem) 1.5rem;
    /* The column of times, which the text and the buttons under it clear. */
    --times: 7.2rem;
  }
  h3 {
    margin: 0.9rem 0 0.2rem;
  }
  .nothing {
    margin-top: 1rem;
  }
  .foot {
    margin: 0.8rem 0 0 var(--times);
  }
  .beside {
    gap: 1.3rem;
  }
</style>
