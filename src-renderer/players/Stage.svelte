<script lang="ts">
  import type { PlayersView } from '#shared/views/app';
  import icon from '../icon.svg';
  import Latest from './Latest.svelte';
  import Offer from './Offer.svelte';
  import Party from './Party.svelte';
  import Previously from './Previously.svelte';
  import Result from './Result.svelte';
  import { shrinkText } from './shrink';
  import StageHeader from './StageHeader.svelte';
  import StageScene from './StageScene.svelte';

  /** `rem` is the root's text size, in pixels. */
  let { view, rem }: { view: PlayersView | null; rem: number } = $props();

  let width = $state(0);
</script>

{#if view}
  <div
    class={[
      'stage',
      { planning: view.offer && 'grid' in view.offer, recalling: view.previously && !view.offer },
    ]}
    bind:clientWidth={width}
  >
    <StageHeader {view} />
    <div class="middle">
      <div class="scene">
        {#if view.previously}
          <Previously previously={view.previously} />
        {:else if view.scene}
          <StageScene scene={view.scene} {rem} />
        {/if}
      </div>
      <div class="aside" {@attach shrinkText}>
        {#if view.offer}
          {#if view.result}<Result cast={view.result} isBrief />{/if}
          <Offer offer={view.offer} />
        {:else}
          <Latest
            result={view.previously ? null : view.result}
            latest={view.previously ? [] : view.latest}
            spells={view.spells}
          />
        {/if}
      </div>
    </div>
    {#if view.party.length > 0}<Party {view} rems={width / rem} />{/if}
  </div>
{:else}
  <div class="curtain"><h1><img src={icon} alt="Nothing is being shown" /></h1></div>
{/if}

<style>
  .stage {
    --small: 1rem;
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background: var(--ground);
    line-height: 1.3;
  }
  .planning {
    --aside: min(36rem, 62%);
  }
  .recalling {
    --aside: 24%;
  }
  .middle {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) var(--aside, min(22.5rem, 50%));
    gap: 1.4rem;
    padding: 0.2rem 1.2rem 0.7rem 0.6rem;
  }
  .scene {
    display: flex;
    min-width: 0;
    overflow: clip;
    border-radius: var(--radius);
  }
  .aside {
    --fit: 1;
    --small: 1em;
    position: relative;
    container-type: inline-size;
    overflow: auto;
    font-size: calc(1rem * var(--fit));
  }
  .aside :global(.prose) {
    white-space: pre-line;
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
