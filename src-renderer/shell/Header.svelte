<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import MenuIcon from '@lucide/svelte/icons/menu';
  import Redo from '@lucide/svelte/icons/redo-2';
  import Search from '@lucide/svelte/icons/search';
  import Undo from '@lucide/svelte/icons/undo-2';
  import { onMount } from 'svelte';
  import type { ActionId } from '#shared/actions';
  import { capital } from '#shared/format/text';
  import { clockFace, exactMoment } from '#shared/format/time';
  import { actionItems, keysText, perform } from '../client/actions';
  import { saveState } from '../client/save-state';
  import { screen, TABS } from '../client/screen.svelte';
  import { getTable } from '../client/table';
  import Menu from '../ui/Menu.svelte';

  const table = getTable();

  const MENU: ActionId[][] = [
    ['note', 'session', 'export', 'players', 'phones'],
    ['setup', 'backups', 'bundle'],
    ['preferences', 'manual', 'shortcuts', 'about'],
    ['openFile', 'home'],
  ];

  const view = $derived(table.view);
  // The app may be left open from one evening to the next.
  let now = $state(Date.now());
  const session = $derived(table.session(now));
  onMount(() => {
    const timer = setInterval(() => (now = Date.now()), 60_000);
    return () => clearInterval(timer);
  });
</script>

<header class="row">
  <div class="row start">
    <Menu class="quiet icon" label="Campaign menu" align="start" groups={MENU.map(actionItems)}>
      <MenuIcon size={17} />
    </Menu>
    <h1 class="title clip" title={view.name} dir="auto">{view.name}</h1>
    <button
      class="quiet muted figure"
      title={session.title || 'Start, title or end the session'}
      onclick={() => perform('session')}
    >
      {session.begun ? 'Session' : 'Start session'}
      {session.number}
    </button>
  </div>

  <nav class="row" aria-label="Screens">
    {#each TABS as tab (tab)}
      <button
        class="quiet"
        aria-current={screen.tab === tab ? 'page' : undefined}
        onclick={() => perform(tab)}
      >
        {capital(tab)}
        {#if tab === 'triggers' && view.waiting.length > 0}<b>{view.waiting.length}</b>{/if}
      </button>
    {/each}
  </nav>

  <div class="row end">
    <b class="figure" role="timer" aria-label="Game clock" title={exactMoment(view.clock)}>
      {clockFace(view.clock, !!view.scene.fight)}
    </b>
    <button class="quiet" onclick={() => perform('advance')}>Advance</button>
    <button class="quiet" onclick={() => perform('sleep')}>Sleep</button>
    <button
      class="quiet icon"
      aria-label="Undo"
      data-repeats
      title={view.undo && `Undo: ${view.undo.label}`}
      disabled={!view.undo}
      onclick={() => perform('undo')}
    >
      <Undo size={15} />
    </button>
    <button
      class="quiet icon"
      aria-label="Redo"
      data-repeats
      title={view.redo && `Redo: ${view.redo.label}`}
      disabled={!view.redo}
      onclick={() => perform('redo')}
    >
      <Redo size={15} />
    </button>
    <button
      class="quiet icon"
      aria-label="Find anything"
      title="Find anything ({keysText('Mod+K')})"
      onclick={() => perform('palette')}
    >
      <Search size={15} />
    </button>
    <span class="row figure muted saved" role="status" aria-label="Save status">
      {#if saveState() === 'Saved'}<Check size={13} />{/if}<span class={{ bad: saveState() === 'Not saved' }}>
        {saveState()}
      </span>
    </span>
  </div>
</header>

<style>
  header {
    flex: none;
    height: 3.4rem;
    padding: 0 0.8rem 0 0.5rem;
    border-bottom: 1px solid var(--line);
    background: var(--panel);
    container-type: inline-size;
  }
  .start {
    flex: 1 1 0;
    min-width: 0;
    gap: 0.3rem;
  }
  h1 {
    font-size: 1.65rem;
    line-height: 1.4;
  }
  nav {
    gap: 0.1rem;
  }
  nav button {
    color: var(--muted);
  }
  nav button[aria-current] {
    color: var(--ink);
    background: var(--raised);
  }
  .end {
    flex: none;
    gap: 0.1rem;
    margin-left: 1.5rem;
  }
  .end > b {
    margin-right: 0.4rem;
  }
  .end .icon {
    width: 2rem;
  }
  .saved {
    justify-content: flex-end;
    gap: 0.2rem;
    min-width: 4.6rem;
    /* Without a layer of its own, its tick's coming and going has Chromium draw the whole page again. */
    will-change: transform;
  }
  @container (max-width: 84rem) {
    nav button,
    .end button:not(.icon),
    .start > button {
      padding-inline: 0.45rem;
    }
    .end {
      margin-left: 0;
    }
  }
</style>
