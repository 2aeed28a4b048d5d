<script lang="ts">
  import type { Marker } from '#shared/views/map';
  import { getCasting } from '../cast/model/casting.svelte';
  import CharacterDialog from '../characters/CharacterDialog.svelte';
  import { store } from '../client/store.svelte';
  import { getTable } from '../client/table';
  import { getBoard } from '../map/board.svelte';
  import MarkerMenu from '../map/MarkerMenu.svelte';
  import TokenDialog from '../map/TokenDialog.svelte';
  import { ALL_SYSTEMS, systemsInUse } from '../systems';
  import { dialogs } from '../ui/dialogs.svelte';
  import type { MenuItem } from '../ui/Menu.svelte';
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

  function ownItems(): MenuItem[] {
    if (!character)
      return [
        { label: 'Edit', run: () => dialogs.open(TokenDialog, { marker }) },
        { label: 'Duplicate', run: duplicate },
      ];
    const edit = { label: 'Edit', run: () => dialogs.open(CharacterDialog, { character }) };
    const makeCaster = { label: 'Make caster', run: () => casting.select(marker.id) };
    return character.id === casting.caster?.id ? [edit] : [makeCaster, edit];
  }

  const systemItems = $derived(
    systemsInUse(table).flatMap(({ scene }) => scene?.figureActions(marker) ?? []),
  );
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
  <MarkerMenu {marker} items={[...ownItems(), ...systemItems]} />
{/if}
