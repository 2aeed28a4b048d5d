<script lang="ts">
  import PastDialog from './PastDialog.svelte';
  import EditNoteDialog from './EditNoteDialog.svelte';
  import { joined, roundName } from '#shared/format';
  import type { Line } from '#shared/views/ledger';
  import { getCasting } from '../cast/model/casting.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import FigureBadge from '../map/FigureBadge.svelte';
  import Details from '../ui/Details.svelte';
  import { dialogs } from '../ui/dialogs.svelte';
  import Dice from '../ui/Dice.svelte';
  import Audience from './Audience.svelte';
  import ConsequenceDialog from './ConsequenceDialog.svelte';
  import CorrectHarmDialog from './CorrectHarmDialog.svelte';
  import type { Pages } from './pages.svelte';
  import { bringBack, reverse } from './reversing';
  import Sentence from './Sentence.svelte';

  let {
    pages,
    index,
    openId = $bindable(),
  }: { pages: Pages; index: number; openId: string | null } = $props();

  const table = getTable();
  const casting = getCasting();

  const line = $derived(pages.at(index));
  const startsSession = $derived(
    line && (index === 0 || (pages.at(index - 1) ?? line).session !== line.session),
  );
  $effect(() => void pages.want(index));

  /** A drag across the row's text selects it, and is no click. */
  function toggle({ id }: Line): void {
    if (getSelection()?.isCollapsed !== false) openId = openId === id ? null : id;
  }
</script>

{#if line}
  {const open = $derived(openId === line.id)}
  {#if startsSession}<h2 class="caption">
      {line.session === table.view.session.number && !table.view.session.lastPlayAt
        ? 'Preparing session'
        : 'Session'}
      {joined([String(line.session), line.sessionTitle], ': ')}
    </h2>{/if}
  {#if line.round !== (startsSession ? null : (pages.at(index - 1) ?? line).round)}<h3 class="small muted">
      {roundName(line.round)}
    </h3>{/if}
  <article class={{ open }}>
    <div class="head">
      <button class="choice" aria-expanded={open} onclick={() => toggle(line)}>
        <Sentence {line} collapsed={!open}><FigureBadge id={line.characterId} size={1.25} /></Sentence>
      </button>
      <Audience {line} />
    </div>
    {#if open}
      <div class="stack tight working">
        {#each line.pools as pool, place (place)}<Dice {pool} />{/each}
        <Details rows={[...line.details, ...line.after.map((text) => ({ label: 'Then', text }))]} />
        {#if line.audience?.theirs}<p class="small muted">The players read: {line.audience.theirs}</p>{/if}
        <div class="wrap">
          {#if line.isCast}<button class="compact" onclick={() => casting.recall.load(line.id)}>
              Cast again
            </button>{/if}
          {#if line.note !== null && line.status === 'live'}
            <button class="compact" onclick={() => dialogs.open(EditNoteDialog, { line })}>
              Edit or strike out
            </button>
          {/if}
          {#if line.harm && (line.status === 'live' || line.status === 'struck out')}
            <button class="compact" onclick={() => dialogs.open(CorrectHarmDialog, { line })}>
              Correct the Harm
            </button>
          {/if}
          {#if line.isCast && line.status === 'live'}
            <button class="compact" onclick={() => casting.correct(line.id)}>Correct this cast</button>
            <button
              class="compact"
              onclick={() => dialogs.open(ConsequenceDialog, { castId: line.id, secret: !line.isThePartys })}
            >
              Add a consequence
            </button>
            <button class="compact" onclick={() => reverse(table, line.id)}>Reverse this cast</button>
          {/if}
          {#if line.reversedId && line.status !== 'undone'}
            <button class="compact" onclick={() => bringBack(table, line.reversedId ?? line.id)}>
              Bring the cast back
            </button>
          {/if}
          {#if line.keepsFigures && line.status === 'live'}
            <button class="compact" onclick={() => store.runWithUndo('figures.drop', { entryId: line.id })}>
              Take this back
            </button>
          {/if}
          {#if line.status !== 'undone'}
            <button class="compact" onclick={() => dialogs.open(PastDialog, { entryId: line.id })}>
              The table then
            </button>
          {/if}
        </div>
      </div>
    {/if}
  </article>
{:else}
  <div class="blank"></div>
{/if}

<style>
  h2 {
    padding: 0.8rem 1rem 0.25rem;
    color: var(--fire);
  }
  h3 {
    padding: 0.35rem 1rem 0;
    font-weight: 600;
  }
  article {
    margin: 0 0.5rem;
    border-bottom: 1px solid var(--line);
  }
  .open {
    border-radius: var(--radius);
    background: var(--panel);
  }
  .head {
    display: flex;
    align-items: flex-start;
  }
  .choice {
    min-width: 0;
    flex: 1;
    align-items: baseline;
    user-select: text;
    padding: 0.45rem 0.5rem;
  }
  .working {
    padding: 0.1rem 1rem 0.7rem 7.5rem;
  }
  .blank {
    height: 2.5rem;
  }
</style>
