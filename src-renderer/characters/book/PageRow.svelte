<script lang="ts">
  import { timesCast } from '#shared/format/spell';
  import { joined } from '#shared/format/text';
  import type { Outcome } from '#shared/model/spell';
  import type { PageView } from '#shared/views/book';
  import type { CharacterView } from '#shared/views/table';
  import { getCasting } from '../../cast/model/casting.svelte';
  import { Spell } from '../../cast/model/spell.svelte';
  import { live } from '../../client/live.svelte';
  import { store } from '../../client/store.svelte';
  import { dialogs } from '../../ui/dialogs.svelte';
  import PageDialog from './PageDialog.svelte';
  import LifeEventRow from './LifeEventRow.svelte';

  const FIRST_SHOWN = 5;
  const MORE = 30;
  const MARKS: Record<Outcome, [mark: string, tone: string]> = {
    success: ['●', 'good'],
    partial: ['◐', 'mixed'],
    failure: ['×', 'bad'],
  };

  let {
    character,
    page,
    isOpen = $bindable(),
  }: { character: CharacterView; page: PageView; isOpen: boolean } = $props();

  const casting = getCasting();
  const { name, words, effect, measures, price, unit, times, outcomes, draft } = $derived(page);
  const which = $derived({ casterId: character.id, pageId: page.id });
  let count = $state(FIRST_SHOWN);
  const casts = live('book.casts', () => (isOpen ? { ...which, count } : null));

  const rewrite = (): void =>
    dialogs.open(PageDialog, { casterId: character.id, system: draft.system, page });
</script>

<li class={{ isOpen }} aria-label={name}>
  <div class="row">
    <button class="choice summary" aria-expanded={isOpen} onclick={() => (isOpen = !isOpen)}>
      <span class="grow">
        <span class={['line', { clip: !isOpen }]}>
          <span class="title" dir="auto">{name}</span>
          <span class="muted small words">{words}</span>
        </span>
        <span class={['line', { clip: !isOpen }]}>
          <span dir="auto">{effect}</span>
          <span class="muted small">{joined([effect && measures && '·', measures], ' ')}</span>
        </span>
      </span>
      <span
        class="figure marks"
        role="img"
        aria-label={joined([timesCast(times), outcomes.join(', ')], ': ')}
        title={timesCast(times)}
      >
        {#each outcomes as outcome, index (index)}<span class={MARKS[outcome][1]}>
            {MARKS[outcome][0]}
          </span>{/each}
      </span>
      <span class="figure price" title={price.endsWith('+') ? 'Before its target is counted' : undefined}>
        <b>{price}</b> <span class="muted">{unit}</span>
      </span>
    </button>
    <button
      class="cast"
      aria-label="Cast {name}"
      disabled={character.retired}
      onclick={() => casting.recall.take([new Spell(structuredClone(draft))])}
    >
      Cast
    </button>
  </div>
  {#if isOpen}
    <div class="stack tight record">
      <ol aria-label="Past casts">
        {#each casts.value ?? [] as line (line.entryId)}
          <LifeEventRow {line}>
            <span class="figure {line.verdict?.tone}">{line.verdict?.text}</span>
          </LifeEventRow>
        {/each}
      </ol>
      <div class="row">
        {#if times > count}
          <button class="compact" onclick={() => (count += MORE)}>Earlier casts</button>
        {/if}
        <span class="grow muted small">{timesCast(times)}</span>
        {#if !character.retired}<button class="compact" onclick={rewrite}>Name or rewrite</button>{/if}
        <button class="compact" onclick={() => store.runWithUndo('page.strike', which)}>Strike out</button>
      </div>
    </div>
  {/if}
</li>

<style>
  li {
    margin-inline: -0.7rem;
    padding-right: 0.7rem;
    border-bottom: 1px solid var(--line);
  }
  li:hover,
  .isOpen {
    border-radius: var(--radius);
    background: var(--panel);
  }
  .summary,
  .summary:hover:enabled {
    flex: 1;
    gap: 1rem;
    min-width: 0;
    min-height: 3.4rem;
    padding: 0.3rem 0.2rem 0.35rem 0.65rem;
    background: none;
  }
  .line {
    display: block;
  }
  .words {
    margin-left: 0.4rem;
  }
  .marks {
    display: flex;
    gap: 0.15rem;
  }
  .price {
    min-width: 5.8rem;
    text-align: right;
  }
  li:not(:hover, :focus-within, .isOpen) .cast {
    border-color: transparent;
    color: var(--muted);
    background: none;
  }
  .record {
    padding: 0 0 0.6rem 0.7rem;
  }
</style>
