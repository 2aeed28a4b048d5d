import type { Casting } from '../cast/model/casting.svelte';
import type { Handlers } from '../client/actions';
import { screen } from '../client/screen.svelte';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import { onMap } from '../map/actions';
import type { Board } from '../map/board.svelte';

export const fightActions = {
  fight: onMap(({ table }) =>
    table.view.scene.fight ? store.runWithUndo('fight.end', {}) : store.run('fight.start', {}),
  ),
  nextTurn({ casting }) {
    screen.tab = 'table';
    return casting.mayPassTurn() && store.run('fight.next', {});
  },
} satisfies Handlers<{ table: Table; board: Board; casting: Casting }>;
