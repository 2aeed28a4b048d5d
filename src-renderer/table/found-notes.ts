import type { FoundNote } from '#shared/views/ledger';
import { screen } from '../client/screen.svelte';
import type { Table } from '../client/table';
import EditNoteDialog from '../ledger/EditNoteDialog.svelte';
import type { Board } from '../map/board.svelte';
import { dialogs } from '../ui/dialogs.svelte';
import type { MenuItem } from '../ui/Menu.svelte';
import FoundNoteDialog from './FoundNoteDialog.svelte';

/** A note on something here opens in the drawer. Any other opens over the Table, which stays in its scene. */
export function noteItem(note: FoundNote, { table, board }: { table: Table; board: Board }): MenuItem {
  if (note.on === 'entry')
    return {
      label: note.excerpt,
      hint: 'Note',
      run: () => dialogs.open(EditNoteDialog, { line: note.line }),
    };
  const { id, on, name, sceneId, excerpt, text } = note;

  function run(): void {
    const isHere = on !== 'gone' && (!sceneId || sceneId === table.view.scene.id);
    if (!isHere) return dialogs.open(FoundNoteDialog, { name, text });
    if (on !== 'scene') board.note(id);
    screen.openDrawer('Notes');
  }

  return { label: `${name}: ${excerpt}`, hint: 'Prep', run };
}
