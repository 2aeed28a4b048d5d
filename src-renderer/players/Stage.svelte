<script lang="ts">
  import PlanGrid from '../ui/PlanGrid.svelte';
  import { dayOf, joined, timeOfDay } from '#shared/format';
  import type { PlayersView } from '#shared/views/app';
  import CardFigures from '../characters/CardFigures.svelte';
  import icon from '../icon.svg';
  import Details from '../ui/Details.svelte';
  import { shrinkToFit } from './fit';
  import Result from './Result.svelte';
  import StageScene from './StageScene.svelte';

  const CARD_REMS = 11.2;
  const MOST_IN_A_ROW = 8;

  /** `rem` is the root's text size, in pixels. */
  let { view, rem }: { view: PlayersView | null; rem: number } = $props();

  const [latest] = $derived(view?.latest ?? []);
  // The cards get smaller before they take a second row from the map and the offer.
  const cards = $derived(view?.party.length || 1);
  const columns = $derived(Math.ceil(cards / Math.ceil(cards / MOST_IN_A_ROW)));
  let width = $state(0);
</script>

{#if view}
  <div class={['stage', { planning: view.offer?.grid }]} bind:clientWidth={width}>
    <header class="row">
      <h1 class="title clip">{view.name}</h1>
      <span class="grow clip muted">{view.scene?.name}</span>
      <b class="figure" role="timer">Day {dayOf(view.clock)} · {timeOfDay(view.clock)}</b>
    </header>
    {#if view.fight}
      <ol class="wrap turns" aria-label="Order of turns">
        <li class="muted">Round {view.fight.round}</li>
        {#each view.fight.order as { name, acted, current }, index (index)}
          <li class={['box', { muted: acted && !current, current }]} aria-current={current}>
            {current ? '▶ ' : acted ? '✓ ' : ''}{name}
          </li>
        {/each}
      </ol>
    {/if}
    <div class="scene">
      {#if view.scene}<StageScene scene={view.scene} {rem} />{/if}
    </div>
    <div class="aside">
      <div class="stack">
        {#if view.offer}
          <section class="card stack tight offer" aria-label="On offer" {@attach shrinkToFit}>
            <h2 class="title">{view.offer.title}</h2>
            <Details rows={view.offer.details} />
            {#if view.offer.grid}<PlanGrid grid={view.offer.grid} />{/if}
          </section>
        {:else}
          {#if latest && latest.outcome}<div {@attach shrinkToFit}><Result cast={latest} /></div>{/if}
          {#if view.spells.length > 0}
            <ul class="box" aria-label="Spells">
              {#each view.spells as { label, text }, index (index)}
                <li class="row"><b class="grow clip">{label}</b><span class="muted figure">{text}</span></li>
              {/each}
            </ul>
          {/if}
          <ol class="stack tight" aria-label="Latest">
            {#each view.latest.slice(latest?.outcome ? 1 : 0) as line, index (index)}
              <li class="muted">
                <b>{line.subject}</b>
                {joined([line.text, !line.outcome && line.aside, line.verdict?.text, ...line.after])}
              </li>
            {/each}
          </ol>
        {/if}
      </div>
    </div>
    <ul
      class="party"
      aria-label="Party"
      style:--columns={columns}
      style:zoom={Math.min(1, width / (columns * CARD_REMS * rem)) || 1}
    >
      {#each view.party as card, index (index)}
        <li class="box">
          <h2 class="title clip">{card.name}</h2>
          <CardFigures {card} />
          {#if card.effects.length > 0}<p class="normality">{joined(card.effects)}</p>{/if}
        </li>
      {/each}
    </ul>
  </div>
{:else}
  <div class="curtain"><h1><img src={icon} alt="Nothing is being shown" /></h1></div>
{/if}

<style>
  .stage {
    --small: 1rem;
    display: grid;
    grid-template:
      'header header' auto
      'turns turns' auto
      'scene aside' minmax(0, 1fr)
      'party party' auto
      / minmax(0, 1fr) var(--aside, min(29rem, 55%));
    height: 100%;
    background: var(--ground);
    line-height: 1.3;
  }
  .planning {
    --aside: min(38rem, 62%);
  }
  header,
  .party {
    background: var(--panel);
  }
  header {
    grid-area: header;
    gap: 1rem;
    padding: 0.3rem 0.8rem;
    border-bottom: 1px solid var(--line);
  }
  .scene {
    grid-area: scene;
    display: flex;
    min-width: 0;
  }
  .aside {
    grid-area: aside;
    padding: 0.6rem;
    overflow: clip;
    border-left: 1px solid var(--line);
  }
  .aside > div {
    height: 100%;
  }
  .aside > div > :global(*) {
    flex: none;
  }
  .offer {
    border-color: var(--fire);
  }
  /* The last row is what is at stake. */
  .offer :global(dl:last-child dd:last-child) {
    color: var(--fire);
    font-weight: 600;
  }
  /* No one can scroll here, so a long text gives way to the rows below it. */
  .aside :global(:is(dd, h2)),
  ol li {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
  .turns {
    grid-area: turns;
    padding: 0.3rem 0.8rem;
    border-bottom: 1px solid var(--line);
  }
  .turns .box {
    padding: 0 0.4rem;
  }
  .current {
    border-color: var(--fire);
    color: var(--fire);
  }
  ol b {
    color: var(--ink);
  }
  .party {
    display: grid;
    grid-area: party;
    grid-template-columns: repeat(var(--columns), minmax(0, 18rem));
    gap: 0.25rem;
    padding: 0.3rem;
    border-top: 1px solid var(--line);
  }
  .party li {
    padding: 0.2rem 0.3rem 0.3rem;
  }
  .curtain {
    display: grid;
    place-items: center;
    height: 100%;
    background: #000;
  }
  img {
    width: 7rem;
    opacity: 0.35;
  }
</style>
