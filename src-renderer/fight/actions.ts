import type { Casting } from '../cast/model/casting.svelte';
import type { Handlers } from '../client/actions';
import { screen } from '../client/screen.svelte';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';

export const fightActions = {
  fight({ table, casting }) {
    screen.tab = 'table';
    if (!table.view.scene.fight) return store.run('fight.start', {});
    return casting.mayPassTurn() && store.runWithUndo('fight.end', {});
  },
  nextTurn({ casting }) {
    screen.tab = 'table';
    return casting.mayPassTurn() && store.run('fight.next', {});
  },
} satisfies Handlers<{ table: Table; casting: Casting }>;
