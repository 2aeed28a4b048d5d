<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Magnet from '@lucide/svelte/icons/magnet';
  import Ruler from '@lucide/svelte/icons/ruler';
  import Scan from '@lucide/svelte/icons/scan';
  import Swords from '@lucide/svelte/icons/swords';
  import Sun from '@lucide/svelte/icons/sun';
  import { asName } from '#shared/format';
  import { actionItems, isAvailable, perform } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { getBoard } from './board.svelte';
  import OnStage from './OnStage.svelte';

  let { listing }: { listing: boolean } = $props();

  const table = getTable();
  const board = getBoard();

  const { scene, scenes, stage } = $derived(table.view);
  const groups = $derived<MenuItem[][]>([
    scenes
      .filter(({ id }) => id !== scene.id)
      .map(({ id, name, hidden }) => ({
        label: name,
        hint: id === stage?.id ? 'On their screen' : hidden ? 'Hidden' : 'Shown before',
        run: () => store.run('scene.switch', { sceneId: id }),
      })),
    [
      ...actionItems(['editScene', 'gather', 'stokeAll']),
      ...(scene.hidden
        ? []
        : [
            {
              label: 'Hide it from the players',
              run: () => store.run('secret.set', { id: scene.id, secret: true }),
            },
          ]),
    ],
    [
      ...actionItems(['addScene', 'chooseMap']),
      {
        label: 'Duplicate this scene',
        run: () => store.run('scene.add', { name: asName(`${scene.name} (copy)`), copyOf: scene.id }),
      },
      ...(scenes.length > 1
        ? [
            {
              label: 'Remove this scene',
              run: () => store.runWithUndo('scene.remove', { sceneId: scene.id }),
            },
          ]
        : []),
    ],
  ]);
</script>

<div class="wrap toolbar">
  <div class="name">
    <Menu {groups} align="start" label="Scene: {scene.name}">
      <span class="clip">{scene.name}</span><ChevronDown size={13} />
    </Menu>
  </div>
  {#if isAvailable('addSource')}<button onclick={() => perform('addSource')}>+ Source</button>{/if}
  {#if !scene.fight}<button
      class="icon"
      aria-label="Start a fight"
      title="Start a fight (B)"
      onclick={() => perform('fight')}
    >
      <Swords size={15} />
    </button>{/if}
  {#if !listing}
    <button onclick={() => perform('addToken')}>+ Token</button>
    <button
      class="icon"
      aria-label="Ruler"
      title="Ruler (M)"
      aria-pressed={board.tool?.kind === 'ruler'}
      onclick={() => perform('ruler')}
    >
      <Ruler size={15} />
    </button>
    <button
      class="icon"
      aria-label="Snap to the grid"
      title="Snap to the grid"
      aria-pressed={board.snapping}
      onclick={() => (board.snapping = !board.snapping)}
    >
      <Magnet size={15} />
    </button>
    {#if isAvailable('addSource')}
      <button
        class="icon"
        aria-label="Shade by Thaums in reach"
        title="Shade by Thaums in reach"
        aria-pressed={board.overlay}
        onclick={() => (board.overlay = !board.overlay)}
      >
        <Sun size={15} />
      </button>
    {/if}
    <button class="icon" aria-label="Fit" title="Fit (F)" onclick={() => perform('fit')}>
      <Scan size={15} />
    </button>
  {/if}
  {#if isAvailable('sourceList')}<button
      title="Switch between map and Source list (L)"
      onclick={() => perform('sourceList')}
    >
      {listing ? 'Map' : 'List'}
    </button>{/if}
  <div class="stage stack tight">
    <OnStage />
    {#if scene.notes}<button
        class="notes small"
        title="Your notes on this scene"
        onclick={() => perform('editScene')}
      >
        <span>{scene.notes}</span>
      </button>{/if}
  </div>
</div>

<style>
  .stage {
    width: 100%;
  }
  .notes {
    align-self: flex-start;
    max-width: min(24rem, 60%);
    border-color: var(--line);
    text-align: left;
  }
  .notes span {
    display: -webkit-box;
    overflow: hidden;
    white-space: pre-line;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .notes:is(:hover, :focus-visible) span {
    -webkit-line-clamp: 14;
    line-clamp: 14;
  }
  .toolbar {
    position: relative;
    z-index: 1;
    flex: none;
    justify-content: flex-end;
    gap: 0.25rem;
    padding: 0.7rem;
    pointer-events: none;
  }
  .toolbar :global(button) {
    pointer-events: auto;
  }
  .name {
    flex: 1 1 7rem;
    min-width: 0;
  }
  .icon {
    width: 2rem;
  }
</style>
