<script lang="ts">
  import type { Marker } from '#shared/views/map';
  import { getCasting } from '../cast/model/casting.svelte';
  import CharacterDialog from '../characters/CharacterDialog.svelte';
  import { getTable } from '../client/table';
  import { characterHarm, rise, tokenHarm } from '../harm/actions';
  import FallButtons from '../harm/FallButtons.svelte';
  import TokenHarm from '../harm/TokenHarm.svelte';
  import { getBoard } from '../map/board.svelte';
  import MarkerMenu from '../map/MarkerMenu.svelte';
  import { ALL_SYSTEMS } from '../systems';
  import { dialogs } from '../ui/dialogs.svelte';
  import Menu, { type MenuItem } from '../ui/Menu.svelte';
  import RevealButton from '../unmet/RevealButton.svelte';
  import UnmetTag from '../unmet/UnmetTag.svelte';
  import { tokenEdits } from './token-actions';

  let { marker }: { marker: Marker } = $props();

  const table = getTable();
  const casting = getCasting();

  const owner = $derived(ALL_SYSTEMS.find(({ scene }) => scene?.owns(marker))?.scene);
  const character = $derived(table.present.find(({ id }) => id === marker.id));
  const board = getBoard();
  const isAimedAt = $derived(!!casting.quote?.targets.some(({ id }) => id === marker.id));

  const token = $derived(table.view.scene.tokens.find(({ id }) => id === marker.id));

  function edits(): MenuItem[] {
    if (!character) return token ? tokenEdits(token, table, board) : [];
    const edit = { label: 'Edit', run: () => dialogs.open(CharacterDialog, { character }) };
    const makeCaster = { label: 'Make caster', run: () => casting.select(marker.id) };
    return character.id === casting.caster?.id ? [edit] : [makeCaster, edit];
  }

  const harm = $derived(token ? tokenHarm(token, table) : character ? characterHarm(character, table) : []);
</script>

{#if table.isUnmet(marker.id)}
  <UnmetTag secret={marker.secret} />
  <RevealButton thing={marker} />
{/if}
{#if owner}
  <owner.MarkerButtons {marker} />
{:else}
  {#if casting.draft}<button
      class="compact"
      title="Or Shift+click it"
      onclick={() => casting.targeting.aim(marker, isAimedAt ? 'drop' : 'add')}
    >
      {isAimedAt ? 'Stop aiming' : 'Aim at it'}
    </button>{/if}
  <Menu class="compact" label="Harm to {marker.name}" groups={[harm]}>
    Harm{#if token}<TokenHarm {token} />{/if}
  </Menu>
  {#if token}<FallButtons {token} />{/if}
  {#if marker.fallen}<button class="compact" onclick={() => rise(marker)}>Gets up</button>{/if}
  <MarkerMenu {marker} items={edits()} />
{/if}
