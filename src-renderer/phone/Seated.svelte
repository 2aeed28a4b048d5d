<script lang="ts">
  import { untrack } from 'svelte';
  import type { Wish } from '#shared/model/wish';
  import type { SeatedView } from '#shared/views/phone';
  import { Viewport } from '../drawing/viewport.svelte';
  import Book from './Book.svelte';
  import Declare from './Declare.svelte';
  import { Hand } from './hand.svelte';
  import Header from './Header.svelte';
  import { connection } from './connection.svelte';
  import MapTab from './MapTab.svelte';
  import Offered from './Offered.svelte';
  import Proposing from './Proposing.svelte';
  import Result from './Result.svelte';
  import Story from './Story.svelte';

  const TABS = ['Cast', 'Map', 'Book', 'Story'] as const;

  let { view }: { view: SeatedView } = $props();

  const hand = new Hand(() => view);
  /** Made here, so that the map keeps its pan and zoom while another tab is open. */
  const viewport = new Viewport();
  const { kept } = connection;
  let tab = $state(kept.get<(typeof TABS)[number]>('tab', 'Cast'));
  $effect(() => kept.set('tab', tab));

  const { name, dealing } = $derived(view);
  const stage = $derived(dealing?.state);

  // A player who proposed from the Map tab is waiting for the answer, and so is taken to it. No other tab is
  // left.
  let stageBefore = untrack(() => stage);
  $effect.pre(() => {
    const isAnswer = stageBefore === 'proposed' && (stage === 'offered' || stage === 'cast');
    stageBefore = stage;
    if (isAnswer && untrack(() => tab) === 'Map') tab = 'Cast';
    // The next offer is of another spell, and so is not compared with the last.
    if (!stage || stage === 'cast' || stage === 'declined') kept.set('offer', null);
  });

  function turnTo(page: Wish): void {
    hand.turnTo(page);
    if (stage === 'cast') void connection.move('phone.leave', { toChange: false });
    if (tab === 'Book') tab = view.map ? 'Map' : 'Cast';
  }
</script>

<div class="seat">
  <Header {view} />

  {#if tab === 'Book'}
    <Book {hand} {turnTo} />
  {:else if tab === 'Story'}
    <Story />
  {:else if tab === 'Map'}
    <MapTab {view} {hand} {viewport} {turnTo} make={() => (tab = 'Cast')} />
    {#if stage === 'offered'}
      <footer class="stack foot">
        <button class="primary" onclick={() => (tab = 'Cast')}>See the offer</button>
      </footer>
    {:else if hand.form && !view.fallen}
      <Proposing {view} {hand} />
    {/if}
  {:else if dealing?.state === 'cast'}
    <Result result={dealing.result} />
  {:else if view.fallen}
    <main class="page"><p class="muted">{name} has fallen, and cannot cast until they get up.</p></main>
  {:else if dealing?.state === 'offered'}
    {#each [dealing] as offer (offer.id)}<Offered {view} {offer} {hand} />{/each}
  {:else if hand.form}
    <Declare {view} {hand} {turnTo} />
    <Proposing {view} {hand} />
  {:else}
    <main class="page">
      <p class="muted">{name} has no spells to declare here. Tell the Director what you do.</p>
    </main>
  {/if}

  <nav>
    {#each TABS as each (each)}
      {const isOffer = $derived(each === 'Cast' && tab !== 'Cast' && stage === 'offered')}
      <button class="quiet" aria-current={each === tab} onclick={() => (tab = each)}>
        {#if isOffer}<b class="good">Offer</b>{:else}{each}{/if}
      </button>
    {/each}
  </nav>
</div>

<style>
  nav {
    display: flex;
    grid-area: tabs;
    border-top: 1px solid var(--line);
  }
  /* A tap would leave its hover behind. */
  nav button.quiet,
  nav button.quiet:hover:enabled {
    flex: 1;
    padding: 0;
    background: none;
    white-space: nowrap;
  }
  @media (max-height: 480px) and (min-width: 560px) {
    nav {
      font-size: min(1rem, 2.2vw);
    }
  }
  [aria-current='false'] {
    color: var(--muted);
  }
  [aria-current='true'] {
    font-weight: 650;
  }
</style>
