/** The Director's word on what the players know of a character, a token or a Source. */
import type { Ref } from '#shared/model/basics';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import type { MenuItem } from '../ui/Menu.svelte';

export const reveal = (id: string): Promise<boolean> => store.runWithUndo('thing.reveal', { id });

export const tellName = (id: string): Promise<boolean> => store.runWithUndo('name.tell', { id });

/** For anything that the players know under another name. */
export function nameItems(table: Table, { id, name }: Ref): MenuItem[] {
  const knownAs = table.knownAs(id) ?? name;
  const tell = { label: 'Tell them its name', hint: `Known as ${knownAs}`, run: () => tellName(id) };
  return knownAs === name ? [] : [tell];
}

export function playersItems(table: Table, thing: Ref): MenuItem[] {
  const { id } = thing;
  const isInParty = table.view.characters.some((each) => each.id === id && !each.sheet.npc);
  const isUnmet = table.isUnmet(id);
  const hide = (): Promise<boolean> => store.runWithUndo('secret.set', { id, secret: true });
  const takeBack = (): Promise<boolean> => store.runWithUndo('thing.takeBack', { id });
  const items: MenuItem[] = nameItems(table, thing);
  if (isUnmet) items.push({ label: 'Reveal', run: () => reveal(id) });
  if (!table.isSecret(id) && !isInParty) items.push({ label: 'Hide', hint: 'From now on', run: hide });
  if (table.knownAs(id) && (isUnmet || !isInParty))
    items.push({ label: 'Take back', hint: 'They never met it', run: takeBack });
  return items;
}
