<script lang="ts">
  import type { Marker } from '#shared/views/map';
  import { getCasting } from '../cast/model/casting.svelte';
  import CharacterDialog from '../characters/CharacterDialog.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { getBoard } from '../map/board.svelte';
  import TokenDialog from '../map/TokenDialog.svelte';
  import { ALL_SYSTEMS, systemsInUse } from '../systems';
  import { dialogs } from '../ui/dialogs.svelte';
  import RevealButton from '../unmet/RevealButton.svelte';
  import UnmetTag from '../unmet/UnmetTag.svelte';

  let { marker }: { marker: Marker } = $props();

  const table = getTable();
  const casting = getCasting();

  const owner = $derived(ALL_SYSTEMS.find(({ scene }) => scene?.owns(marker))?.scene);
  const character = $derived(table.present.find(({ id }) => id === marker.id));
  const board = getBoard();

  const duplicate = (): Promise<boolean> =>
    store.run('token.add', {
      name: marker.name,
      secret: marker.secret,
      stance: marker.stance ?? 'foe',
      count: 1,
      at: board.freeSpot(),
    });
</script>

{#if table.isUnmet(marker.id)}
  <UnmetTag secret={marker.secret} />
  <RevealButton thing={marker} />
{/if}
{#if owner}
  <owner.MarkerButtons {marker} />
{:else}
  {#if casting.draft}<button class="compact" title="Or Shift+click it" onclick={() => casting.aim(marker)}>
      {casting.quote?.targets.some(({ id }) => id === marker.id) ? 'Stop aiming' : 'Aim at it'}
    </button>{/if}
  {#if marker.kind === 'token'}
    <button class="compact" onclick={() => dialogs.open(TokenDialog, { marker })}>Edit</button>
    <button class="compact" onclick={duplicate}>Duplicate</button>
  {:else if character}
    <button class="compact" onclick={() => dialogs.open(CharacterDialog, { character })}>Edit</button>
  {/if}
  {#if character && character.id !== casting.caster?.id}
    <button class="compact" onclick={() => casting.select(marker.id)}>Make caster</button>
  {/if}
  {#each systemsInUse(table).flatMap(({ scene }) => scene?.figureActions(marker) ?? []) as { label, run } (label)}<button
      class="compact"
      onclick={run}
    >
      {label}
    </button>{/each}
  <button class="compact" onclick={() => store.runWithUndo('marker.remove', { markerId: marker.id })}>
    Remove
  </button>
{/if}
