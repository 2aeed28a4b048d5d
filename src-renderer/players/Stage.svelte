<script lang="ts">
  import PlanGrid from '../ui/PlanGrid.svelte';
  import { dayOf, joined, timeOfDay } from '#shared/format';
  import type { PlayersView } from '#shared/views/app';
  import CardFigures from '../characters/CardFigures.svelte';
  import icon from '../icon.svg';
  import Details from '../ui/Details.svelte';
  import Result from './Result.svelte';
  import StageScene from './StageScene.svelte';

  /** `rem` is the root's text size, in pixels. */
  let { view, rem }: { view: PlayersView | null; rem: number } = $props();

  const [latest] = $derived(view?.latest ?? []);
</script>

{#if view}
  <div class="stage">
    <header class="row">
      <h1 class="title clip">{view.name}</h1>
      <span class="grow clip muted">{view.scene?.name}</span>
      <b class="figure" role="timer">Day {dayOf(view.clock)} · {timeOfDay(view.clock)}</b>
    </header>
    <div class="scene">
      {#if view.scene}<StageScene scene={view.scene} {rem} />{/if}
    </div>
    <div class="aside stack">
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
      {#if view.offer}
        <section class="card stack tight offer" aria-label="On offer">
          <h2 class="title">{view.offer.title}</h2>
          <Details rows={view.offer.details} />
          {#if view.offer.grid}<PlanGrid grid={view.offer.grid} />{/if}
        </section>
      {:else}
        {#if latest && latest.outcome}<Result cast={latest} />{/if}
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
              {joined([line.text, line.verdict?.text, ...line.after])}
            </li>
          {/each}
        </ol>
      {/if}
    </div>
    <ul class="party" aria-label="Party">
      {#each view.party as card, index (index)}
        <li class="box">
          <h2 class="title clip">{card.name}</h2>
          <CardFigures {card} />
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
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr) min(27rem, 50%);
    height: 100%;
    background: var(--ground);
    line-height: 1.3;
  }
  header,
  .party {
    grid-column: span 2;
    background: var(--panel);
  }
  header {
    gap: 1rem;
    padding: 0.3rem 0.8rem;
    border-bottom: 1px solid var(--line);
  }
  .scene {
    display: flex;
    min-width: 0;
  }
  .aside {
    padding: 0.6rem;
    overflow: clip;
    border-left: 1px solid var(--line);
  }
  .aside > :global(*) {
    flex: none;
  }
  .offer {
    --small: 0.9rem;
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
    grid-template-columns: repeat(auto-fit, minmax(10.4rem, 1fr));
    gap: 0.4rem;
    padding: 0.4rem;
    border-top: 1px solid var(--line);
  }
  .party li {
    max-width: 18rem;
    padding: 0.2rem 0.45rem 0.3rem;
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
