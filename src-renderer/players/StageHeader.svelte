<script lang="ts">
  import { clockFace } from '#shared/format/time';
  import type { PlayersView } from '#shared/views/app';

  let { view }: { view: PlayersView } = $props();
</script>

<header>
  <h1 class={view.scene ? 'unseen' : 'title clip'}>{view.name}</h1>
  {#if view.scene}<h2 class="title clip">{view.scene.name}</h2>{/if}
  {#if view.fight}
    <ol class="muted" aria-label="Order of turns">
      <li>Round {view.fight.round}</li>
      {#each view.fight.order as { name, acted, current }, index (index)}
        <li class={['clip', { current }]} aria-current={current}>
          {current ? '▶ ' : acted ? '✓ ' : ''}{name}
        </li>
      {/each}
    </ol>
  {/if}
  <span class="figure muted" role="timer">{clockFace(view.clock, !!view.fight)}</span>
</header>

<style>
  header {
    display: flex;
    align-items: baseline;
    justify-content: space-between;
    gap: 1.2rem;
    padding: 0.6rem 1.2rem;
  }
  .title {
    font-size: 1.6rem;
  }
  .title:has(+ ol) {
    flex: none;
    max-width: 25%;
  }
  ol {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    justify-content: flex-end;
    gap: 0 0.9rem;
    min-width: 0;
  }
  li {
    max-width: 9rem;
  }
  .current {
    color: var(--ink);
    font-weight: 620;
  }
  ol + span {
    padding-left: 1.2rem;
    border-left: 1px solid var(--edge);
  }
</style>
