/** What can be done to a character from their card and the palette. */
import type { CharacterView } from '#shared/views/table';
import { screen } from '../client/screen.svelte';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import { characterHarm } from '../harm/actions';
import { systemsInUse } from '../systems';
import { dialogs } from '../ui/dialogs.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import { playersItems } from '../unmet/reveal';
import AdjustDialog from './AdjustDialog.svelte';
import CharacterDialog from './CharacterDialog.svelte';
import { adjustableFigures } from './figures';

export function quickActions(character: CharacterView, table: Table): MenuItem[][] {
  const showSheet = (): void => void Object.assign(screen, { characterId: character.id, tab: 'characters' });
  return [
    characterHarm(character, table),
    [
      ...systemsInUse(table).flatMap((system) => system.character.quickActions(character)),
      ...(adjustableFigures(character).length > 0
        ? [{ label: 'Adjust a figure', run: () => dialogs.open(AdjustDialog, { character }) }]
        : []),
    ],
    [
      { label: 'Open the sheet', run: showSheet },
      { label: 'Edit', run: () => dialogs.open(CharacterDialog, { character }) },
      { label: 'Duplicate', run: () => dialogs.open(CharacterDialog, { model: character }) },
      ...(character.sheet.npc && !character.retired
        ? [
            {
              label: character.here ? 'Leaves the scene' : 'Joins the scene',
              run: () =>
                store.runWithUndo('scene.roster', { characterId: character.id, here: !character.here }),
            },
          ]
        : []),
    ],
    playersItems(table, character),
  ];
}
