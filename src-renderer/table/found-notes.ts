import { tick } from 'svelte';
import type { FoundNote } from '#shared/views/ledger';
import { screen } from '../client/screen.svelte';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import EditNoteDialog from '../ledger/EditNoteDialog.svelte';
import type { Board } from '../map/board.svelte';
import { dialogs } from '../ui/dialogs.svelte';
import type { MenuItem } from '../ui/Menu.svelte';

/** A note on something opens in the drawer, in that thing's scene. One in the ledger opens to be read or edited. */
export function noteItem(note: FoundNote, { table, board }: { table: Table; board: Board }): MenuItem {
  if (note.on === 'entry')
    return {
      label: note.excerpt,
      hint: 'Note',
      run: () => dialogs.open(EditNoteDialog, { line: note.line }),
    };
  const { id, on, name, sceneId, excerpt } = note;

  async function run(): Promise<void> {
    if (sceneId && sceneId !== table.view.scene.id) await store.run('scene.switch', { sceneId });
    // A change of scene drops the selection.
    await tick();
    if (on !== 'scene') board.selectedId = id;
    screen.openDrawer('Notes');
  }

  return { label: `${name}: ${excerpt}`, hint: 'Notes', run };
}
