<script lang="ts">
  import type { Component } from 'svelte';
  import AlterationsPane from '../alterations/AlterationsPane.svelte';
  import Planner from '../cast/Planner.svelte';
  import { perform } from '../client/actions';
  import { screen, type DrawerTab } from '../client/screen.svelte';
  import { openOnPreviously } from '../ledger/previously.svelte';
  import PreviouslyPane from '../ledger/PreviouslyPane.svelte';
  import LatestPane from './LatestPane.svelte';
  import PrepPane from './PrepPane.svelte';

  const PANES: [tab: DrawerTab, pane: Component, label?: string][] = [
    ['Latest', LatestPane],
    ['Notes', PrepPane, 'Prep'],
    ['Plan', Planner],
    ['Alterations', AlterationsPane],
    ['Previously', PreviouslyPane],
  ];

  openOnPreviously();

  const Pane = $derived(PANES.find(([tab]) => tab === screen.drawer)?.[1]);
</script>

<!-- The tabs are at the foot, so that they stay under the pointer as the drawer grows. -->
<div class="drawer" data-tab={screen.drawer}>
  <Pane />
  <nav class="row" aria-label="Drawer">
    {#each PANES as [tab, , label = tab] (tab)}
      <button
        class="quiet compact"
        aria-current={tab === screen.drawer}
        onclick={() => (screen.drawer = tab)}
      >
        {label}
      </button>
    {/each}
    <span class="grow"></span>
    <button
      class="quiet compact muted"
      title="Write a note in the Ledger (N)"
      onclick={() => perform('note')}
    >
      + Note
    </button>
  </nav>
</div>

<style>
  .drawer {
    display: grid;
    flex: none;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: clamp(8rem, 16vh, 14rem);
    padding-top: 0.25rem;
    border-top: 1px solid var(--line);
    background: var(--panel);
  }
  [data-tab='Notes'],
  [data-tab='Alterations'] {
    height: clamp(13rem, 26vh, 20rem);
  }
  [data-tab='Previously'],
  [data-tab='Plan'] {
    height: min(21.5rem, 52%);
  }
  nav {
    gap: 0.2rem;
    padding: 0.15rem 0.5rem 0.3rem;
  }
  [aria-current='false'] {
    color: var(--muted);
  }
  [aria-current='true'] {
    background: var(--raised);
  }
</style>
