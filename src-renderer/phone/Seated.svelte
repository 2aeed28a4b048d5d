<script lang="ts">
  import { TINTS } from '#shared/tints';
  import type { PhoneView } from '#shared/views/phone';
  import Declare from './Declare.svelte';
  import Offered from './Offered.svelte';
  import Result from './Result.svelte';
  import Sheet from './Sheet.svelte';
  import Story from './Story.svelte';

  const TABS = ['Cast', 'Sheet', 'Story'] as const;
  const MOST_PIPS = 12;

  let { view }: { view: Extract<PhoneView, { state: 'seated' }> } = $props();

  let tab = $state<(typeof TABS)[number]>('Cast');
  const { name, meter, turn, dealing } = $derived(view);
</script>

<header>
  <div class="row">
    {#if view.colour}<b class="disc" aria-hidden="true" style:background={TINTS[view.colour]}>
        {[...name][0]}
      </b>{/if}
    <h1 class="title grow clip">{name}</h1>
    {#if meter}
      {#if meter.most && meter.most <= MOST_PIPS}
        <span class="pips" data-figure={meter.label}>
          {#each { length: meter.most }, pip (pip)}<i class={{ full: pip < meter.value }}></i>{/each}
        </span>
      {/if}
      <output class="muted figure" aria-label={meter.label}>
        {meter.value}{meter.most === null ? '' : `/${meter.most}`}
      </output>
    {/if}
  </div>
  <nav class="row">
    {#each TABS as each (each)}
      <button class="quiet" aria-current={each === tab} onclick={() => (tab = each)}>
        {each}{#if each === 'Cast' && tab !== 'Cast' && dealing?.state === 'offered'}<b class="good">
            · Offer
          </b>{/if}
      </button>
    {/each}
    <span class="grow"></span>
    <span class="figure" role="status" aria-label="Turn">
      {#if turn?.isTheirs}<b class="good">Your turn</b>{:else if turn}<span class="muted">
          Round {turn.round}
        </span>{/if}
    </span>
  </nav>
</header>

{#if tab === 'Sheet'}
  <Sheet {view} />
{:else if tab === 'Story'}
  <Story />
{:else if view.fallen}
  <main class="page">
    <p class="muted">{name} has fallen, and cannot cast until they get up.</p>
  </main>
{:else if dealing?.state === 'offered'}
  {#key dealing.id}<Offered offer={dealing} />{/key}
{:else if dealing?.state === 'cast'}
  <Result result={dealing.result} />
{:else if view.forms[0]}
  <Declare {name} forms={view.forms} first={view.forms[0]} {dealing} />
{:else}
  <main class="page">
    <p class="muted">{name} has no spells to declare here. Tell the Director what you do.</p>
  </main>
{/if}

<style>
  header {
    flex: none;
    padding: 0.6rem 1rem 0.2rem;
  }
  .disc {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.7rem;
    height: 1.7rem;
    border-radius: 50%;
    color: var(--on-flame);
  }
  nav {
    gap: 0;
  }
  /* A tap would leave its hover behind. */
  nav button.quiet:hover:enabled {
    background: none;
  }
  [aria-current='false'] {
    color: var(--muted);
  }
  [aria-current='true'] {
    box-shadow: inset 0 -2px var(--ink);
    border-radius: 0;
  }
  .pips {
    --tone: var(--normality);
    display: flex;
    gap: 2px;
  }
  [data-figure='Wellspring'] {
    --tone: var(--well);
  }
  i {
    width: 0.6rem;
    height: 0.6rem;
    border: 1px solid var(--tone);
    border-radius: 50%;
  }
  .full {
    background: var(--tone);
  }
</style>
