import type { Handlers } from '../client/actions';
import { chooseFile } from '../client/files';
import { screen } from '../client/screen.svelte';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import { dialogs } from '../ui/dialogs.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import { prompt } from '../ui/prompt';
import type { Board } from './board.svelte';
import { useMap } from './image';
import SceneDialog from './SceneDialog.svelte';
import { showScene } from './show-scene';
import TokenDialog from './TokenDialog.svelte';

interface Subject {
  table: Table;
  board: Board;
}

/** Brings the map into view first. */
export const onMap =
  (work: (subject: Subject) => unknown) =>
  (subject: Subject): void => {
    screen.tab = 'table';
    work(subject);
  };

export const mapActions = {
  addToken: onMap(() => dialogs.open(TokenDialog, {})),
  addScene: onMap(() =>
    prompt({
      draft: 'new-scene',
      title: 'New scene',
      label: 'Name',
      action: 'Add scene',
      submit: (name) => store.send('scene.add', { name, copyOf: null }),
    }),
  ),
  gather: onMap(({ table, board }) => {
    const party = table.present.filter(({ sheet }) => !sheet.npc);
    return store.run('scene.gather', { at: board.freeSpot(party.length) });
  }),
  chooseMap: onMap(async ({ table }) => useMap(table, await chooseFile('map'))),
  showScene: ({ table }) => showScene(table.view.scene),
  editScene: onMap(() => dialogs.open(SceneDialog, {})),
  fit: onMap(({ table, board }) => board.viewport.fit(table.view.scene)),
  ruler: onMap(({ board }) => board.use(board.tool?.kind === 'ruler' ? null : { kind: 'ruler' })),
} satisfies Handlers<Subject>;

export function sceneItems(table: Table): MenuItem[] {
  function goTo(sceneId: string): void {
    screen.tab = 'table';
    if (sceneId !== table.view.scene.id) void store.run('scene.switch', { sceneId });
  }
  return table.view.scenes.map(({ id, name }) => ({ label: name, hint: 'Scene', run: () => goTo(id) }));
}
