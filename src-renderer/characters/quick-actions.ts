/** What can be done to a character from their card, their page and the palette. */
import type { CharacterView } from '#shared/views/table';
import { screen } from '../client/screen.svelte';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import { characterHarm, falling } from '../harm/actions';
import { systemsInUse } from '../systems';
import { dialogs } from '../ui/dialogs.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import { playersItems } from '../unmet/reveal';
import AdjustDialog from './AdjustDialog.svelte';
import CharacterDialog from './CharacterDialog.svelte';
import { adjustableFigures } from './figures';

const adjusting = (character: CharacterView): MenuItem[] =>
  adjustableFigures(character).length > 0
    ? [{ label: 'Change a number by hand', run: () => dialogs.open(AdjustDialog, { character }) }]
    : [];

function editing(character: CharacterView): MenuItem[] {
  const { id: characterId, sheet, retired, here } = character;
  const roster = {
    label: here ? 'Leaves the scene' : 'Joins the scene',
    run: () => store.runWithUndo('scene.roster', { characterId, here: !here }),
  };
  return [
    { label: 'Edit', run: () => dialogs.open(CharacterDialog, { character }) },
    { label: 'Duplicate', run: () => dialogs.open(CharacterDialog, { model: character }) },
    ...(sheet.npc && !retired ? [roster] : []),
  ];
}

export const quickActions = (character: CharacterView, table: Table): MenuItem[][] => [
  characterHarm(character, table),
  [
    ...systemsInUse(table).flatMap((system) => system.character.quickActions(character)),
    ...adjusting(character),
  ],
  [{ label: 'Open their page', run: () => screen.showCharacter(character.id) }, ...editing(character)],
  playersItems(table, character),
];

/** The menu of a character's page: the actions that have no button there. */
export function pageActions(character: CharacterView, table: Table): MenuItem[][] {
  const { id: characterId, retired } = character;
  const retire = {
    label: retired ? 'Bring back' : 'Retire',
    run: () => store.runWithUndo('character.retire', { characterId, retired: !retired }),
  };
  return [
    [...editing(character), ...adjusting(character)],
    falling(character, table),
    playersItems(table, character),
    [retire],
  ];
}
