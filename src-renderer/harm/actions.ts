/** Harm, healing and falls, for a card, a marker or the palette. */
import { harmName } from '#shared/format/spell';
import type { Ref } from '#shared/model/basics';
import type { TokenView } from '#shared/views/map';
import type { CharacterView } from '#shared/views/table';
import type { Handlers } from '../client/actions';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import type { Board } from '../map/board.svelte';
import { dialogs } from '../ui/dialogs.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import HarmDialog from './HarmDialog.svelte';

const USUAL_AMOUNTS = [1, 2, 3];

export const harmActions = {
  harm({ table, board }) {
    const first = table.view.scene.markers.find(
      ({ id, kind }) => id === board.selectedId && kind !== 'source',
    );
    dialogs.open(HarmDialog, { first });
  },
} satisfies Handlers<{ table: Table; board: Board }>;

export const deal = ({ id }: Ref, amount: number): Promise<boolean> =>
  store.runWithUndo('harm.deal', { ids: [id], amount, kind: 'physical', reason: '' });

export const fall = ({ id }: Ref, body = true): Promise<boolean> =>
  store.runWithUndo('marker.fall', { markerId: id, body });

export const rise = ({ id }: Ref): Promise<boolean> => store.runWithUndo('marker.rise', { markerId: id });

/** A warm body is a Source, so it matters only in a campaign with Wellspring magic. */
export const leavesBody = (creature: CharacterView | TokenView, table: Table): boolean =>
  table.uses('wellspring') && !('cold' in creature && creature.cold);

export function falling(creature: CharacterView | TokenView, table: Table): MenuItem[] {
  if (creature.fallen) return [{ label: 'Gets up', run: () => rise(creature) }];
  const cold = { label: 'Falls, and leaves no warm body', run: () => fall(creature, false) };
  return [{ label: 'Falls', run: () => fall(creature) }, ...(leavesBody(creature, table) ? [cold] : [])];
}

const dealing = (first: Ref): MenuItem[] => [
  ...USUAL_AMOUNTS.map((amount) => ({ label: `Deal ${amount} Harm`, run: () => deal(first, amount) })),
  { label: 'Other Harm, or to several…', run: () => dialogs.open(HarmDialog, { first }) },
];

export const characterHarm = (character: CharacterView, table: Table): MenuItem[] => [
  ...dealing(character),
  ...character.harm.map((mark) => ({
    label: `Heal ${harmName(mark)}`,
    run: () => store.runWithUndo('character.heal', { characterId: character.id, harmId: mark.id }),
  })),
  ...falling(character, table),
];

export const tokenHarm = (token: TokenView, table: Table): MenuItem[] => [
  ...dealing(token),
  ...(token.harm > 0 ? [{ label: 'Heal 1 Harm', run: () => deal(token, -1) }] : []),
  ...(token.harm > 1 ? [{ label: 'Heal all Harm', run: () => deal(token, -token.harm) }] : []),
  ...falling(token, table),
];

/** A token that has taken all the Harm that it can is offered a fall. That is a Stand-in rule. */
export const isAtLimit = ({ harm, limit, fallen }: TokenView): boolean =>
  !fallen && limit !== null && harm >= limit;
