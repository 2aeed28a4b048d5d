/** Changing who is in a fight, and in what order. */
import { keysText, perform } from '../client/actions';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import type { MenuItem } from '../ui/Menu.svelte';

const idsOf = ({ view }: Table): string[] =>
  view.scene.fight?.order.filter(({ hasDroppedOut }) => !hasDroppedOut).map(({ id }) => id) ?? [];

/** The order is read only as the command is sent, so that quick presses each start from where the last one left it. */
export const moveInOrder = (table: Table, id: string, to: (ids: string[]) => number): Promise<boolean> =>
  store.run('fight.order', () => {
    const ids = idsOf(table);
    return { ids: ids.filter((each) => each !== id).toSpliced(Math.max(0, to(ids)), 0, id) };
  });

export const dropOut = (table: Table, id: string): Promise<boolean> =>
  store.runWithUndo('fight.order', { ids: idsOf(table).filter((each) => each !== id) });

export function fightMenu(table: Table): MenuItem[][] {
  const ids = idsOf(table);
  const absent = table.creatures.filter(({ id }) => !ids.includes(id));
  return [
    absent.map(({ id, name }) => ({
      label: `${name} joins`,
      run: () => store.run('fight.order', { ids: [...ids, id] }),
    })),
    [{ label: 'End the fight', hint: keysText('B'), run: () => perform('fight') }],
  ];
}
