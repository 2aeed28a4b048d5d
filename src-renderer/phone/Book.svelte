<script lang="ts">
  import { pageLine } from '#shared/format/spell';
  import { joined, number } from '#shared/format/text';
  import { PHONES } from '#shared/limits';
  import type { Outcome } from '#shared/model/spell';
  import type { Wish } from '#shared/model/wish';
  import type { Hand } from './hand.svelte';
  import Parts from './Parts.svelte';

  const MORE_PAGES = 50;
  const MARKS: Record<Outcome, { sign: string; tone: string }> = {
    success: { sign: '●', tone: 'good' },
    partial: { sign: '◐', tone: 'mixed' },
    failure: { sign: '×', tone: 'bad' },
  };

  let { hand, turnTo }: { hand: Hand; turnTo(page: Wish): void } = $props();

  const book = $derived(hand.book.value);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<main class="page scroll" tabindex="0">
  {#if book}
    {#each book.pages as page, index (index)}
      {const { name, price, unit, outcomes, wish } = $derived(page)}
      <button class="quiet leaf" disabled={!wish || hand.isLocked} onclick={() => wish && turnTo(wish)}>
        <span class="title" dir="auto">{name}</span>
        <span class="figure"><b>{price}</b> <span class="muted small">{unit}</span></span>
        <span class="muted small" dir="auto">
          {joined([pageLine(page), !wish && 'the Director lays it'])}
        </span>
        <span class="small figure" title={outcomes.join(', ')}>
          {#each outcomes as outcome, index (index)}<span class={MARKS[outcome].tone}>
              {MARKS[outcome].sign}
            </span>{/each}
        </span>
      </button>
    {:else}
      <p class="muted">Each spell that you cast gets a page here.</p>
    {/each}
    {#if book.total > book.pages.length && hand.pagesWanted < PHONES.pages}
      <button onclick={() => (hand.pagesWanted = Math.min(hand.pagesWanted + MORE_PAGES, PHONES.pages))}>
        More of your {number(book.total)} pages
      </button>
    {/if}
    <Parts parts={book.parts} />
  {/if}
</main>

<style>
  button {
    width: 100%;
  }
  button.leaf,
  button.leaf:hover:enabled {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: baseline;
    gap: 0 0.6rem;
    padding: 0.5rem 0;
    border-width: 1px 0 0;
    border-top-color: var(--line);
    border-radius: 0;
    background: none;
    opacity: 1;
    text-align: left;
  }
  .leaf > .figure {
    text-align: right;
  }
</style>
