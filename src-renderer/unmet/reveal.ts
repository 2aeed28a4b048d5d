/** The Director's word on what the players know of a character, a token or a Source. */
import type { Ref } from '#shared/model/basics';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import type { MenuItem } from '../ui/Menu.svelte';

export const reveal = (id: string): Promise<boolean> => store.runWithUndo('thing.reveal', { id });

export const tellName = (id: string): Promise<boolean> => store.runWithUndo('name.tell', { id });

export function playersItems(table: Table, { id }: Ref): MenuItem[] {
  const isInParty = table.view.characters.some((each) => each.id === id && !each.sheet.npc);
  const hide = {
    label: 'Hide',
    hint: 'From now on',
    run: () => store.runWithUndo('secret.set', { id, secret: true }),
  };
  const takeBack = {
    label: 'Take back',
    hint: 'They never met it',
    run: () => store.runWithUndo('thing.takeBack', { id }),
  };
  const isUnmet = table.isUnmet(id);
  const reveals = isUnmet ? [{ label: 'Reveal', run: () => reveal(id) }] : [];
  if (isInParty) return reveals;
  return [...reveals, ...(isUnmet ? [] : [hide]), ...(table.knownAs(id) ? [takeBack] : [])];
}
