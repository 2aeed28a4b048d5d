<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import Flame from '@lucide/svelte/icons/flame';
  import List from '@lucide/svelte/icons/list';
  import MapIcon from '@lucide/svelte/icons/map';
  import Ruler from '@lucide/svelte/icons/ruler';
  import Scan from '@lucide/svelte/icons/scan';
  import Swords from '@lucide/svelte/icons/swords';
  import type { Snippet } from 'svelte';
  import { asName } from '#shared/format/text';
  import { actionItems, isAvailable, perform } from '../client/actions';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import { nameItems } from '../unmet/reveal';
  import { getBoard } from './board.svelte';

  /** `children` is the middle of the bar, which says what is going on. */
  let { listing, children }: { listing: boolean; children: Snippet } = $props();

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
      {
        label: 'Snap to the grid',
        hint: board.snapping ? 'On' : 'Off',
        run: () => (board.snapping = !board.snapping),
      },
      ...nameItems(table, scene),
      ...(scene.hidden
        ? []
        : [
            {
              label: 'Hide it from the players',
              hint: 'From now on',
              run: () => store.run('secret.set', { id: scene.id, secret: true }),
            },
            {
              label: 'Take it back',
              hint: 'Shown by mistake',
              run: () => store.runWithUndo('thing.takeBack', { id: scene.id }),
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
  const additions = $derived([
    actionItems(['addSource', 'addToken', 'addCharacter']),
    actionItems(['chooseMap', 'addScene']),
  ]);
  const fightLabel = $derived(scene.fight ? 'End the fight' : 'Start a fight');
</script>

{#snippet tool(Icon: typeof Ruler, label: string, title: string, onclick: () => unknown, pressed?: boolean)}
  <button class="quiet icon" aria-label={label} {title} aria-pressed={pressed} {onclick}>
    <Icon size={16} />
  </button>
{/snippet}

<div class="row toolbar">
  <Menu {groups} class="quiet scene-name" align="start" label="Scene: {scene.name}">
    <b class="clip">{scene.name}</b><ChevronDown size={14} />
  </Menu>
  {@render children()}
  <Menu groups={additions} class="quiet muted figure add" label="Add to the scene">+ Add</Menu>
  {#if !listing}
    {#if isAvailable('addSource')}
      {@render tool(
        Flame,
        'Rings and glow',
        'Rings and glow: the Thaums in reach',
        () => (board.showsReach = !board.showsReach),
        board.showsReach,
      )}
    {/if}
    {@render tool(Ruler, 'Ruler', 'Ruler (M)', () => perform('ruler'), board.tool?.kind === 'ruler')}
  {/if}
  {@render tool(Swords, fightLabel, `${fightLabel} (B)`, () => perform('fight'))}
  {#if !listing}{@render tool(Scan, 'Fit', 'Fit (F)', () => perform('fit'))}{/if}
  {#if isAvailable('sourceList')}
    {@render tool(
      listing ? MapIcon : List,
      listing ? 'Map' : 'List',
      listing ? 'Back to the map (L)' : 'List the Sources, with typed distances (L)',
      () => perform('sourceList'),
    )}
  {/if}
</div>

<style>
  /* One row of one height, whatever is in it, so that the map below never changes size. */
  .toolbar {
    flex: none;
    gap: 0.1rem;
    height: 2.8rem;
    padding-inline: 0.35rem;
    overflow: clip;
    container-type: inline-size;
  }
  .toolbar :global(.scene-name) {
    flex: 0 1 auto;
    min-width: 3.5rem;
    max-width: 14rem;
    padding-inline: 0.5rem;
  }
  .toolbar :global(.add) {
    padding-inline: 0.45rem;
  }
  .icon {
    width: 2.1rem;
  }
  .icon:not([aria-pressed='true']) {
    color: var(--muted);
  }
  /* In a narrow window a selected marker's buttons take the place of the tools. */
  @container (width < 40rem) {
    .toolbar:has(:global([role='group'])) > .icon {
      display: none;
    }
  }
</style>
