/** What can be done to a token from its card, its marker and the palette. */
import type { TokenView } from '#shared/views/map';
import CharacterDialog from '../characters/CharacterDialog.svelte';
import { store } from '../client/store.svelte';
import { type Table, tokenFields } from '../client/table';
import { tokenHarm } from '../harm/actions';
import type { Board } from '../map/board.svelte';
import TokenDialog from '../map/TokenDialog.svelte';
import { dialogs } from '../ui/dialogs.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import { playersItems } from '../unmet/reveal';

/** Opens the sheet of a character, or the one that a token would get. */
export function giveMagic(table: Table, id: string): void {
  const creature = table.creature(id);
  if (creature)
    dialogs.open(CharacterDialog, 'sheet' in creature ? { character: creature } : { token: creature });
}

export function tokenEdits(token: TokenView, table: Table, board: Board): MenuItem[] {
  // A copy takes the name that the players know the token by, or it would give the true name away.
  const name = (): string => table.view.knownAs.find(({ id }) => id === token.id)?.name ?? token.name;
  const duplicate = (): Promise<boolean> =>
    store.run('token.add', { ...tokenFields(token), name: name(), count: 1, at: board.freeSpot() });
  return [
    { label: 'Edit', run: () => dialogs.open(TokenDialog, { token }) },
    { label: 'Give it magic', run: () => dialogs.open(CharacterDialog, { token }) },
    { label: 'Duplicate', run: duplicate },
  ];
}

export const tokenItems = (table: Table, board: Board): MenuItem[] =>
  table.view.scene.tokens.flatMap((token) =>
    [...tokenHarm(token, table), ...tokenEdits(token, table, board), ...playersItems(table, token)].map(
      ({ label, run }) => ({
        label: `${token.name}: ${label}`,
        hint: 'Token',
        run,
      }),
    ),
  );
