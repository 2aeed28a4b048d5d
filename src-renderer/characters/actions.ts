import type { Handlers } from '../client/actions';
import type { Table } from '../client/table';
import { dialogs } from '../ui/dialogs.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import CharacterDialog from './CharacterDialog.svelte';
import { quickActions } from './quick-actions';

export const characterActions = { addCharacter: () => dialogs.open(CharacterDialog, {}) } satisfies Handlers;

export const characterItems = (table: Table): MenuItem[] =>
  table.view.characters.flatMap((character) =>
    quickActions(character, table)
      .flat()
      .map(({ label, run }) => ({ label: `${character.name}: ${label}`, hint: 'Character', run })),
  );
