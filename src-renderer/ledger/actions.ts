import type { Casting } from '../cast/model/casting.svelte';
import type { Handlers } from '../client/actions';
import { deliver } from '../client/files';
import { notify } from '../client/notices.svelte';
import { screen } from '../client/screen.svelte';
import { ask, store } from '../client/store.svelte';
import type { Table } from '../client/table';
import { dialogs } from '../ui/dialogs.svelte';
import EndSessionDialog from './EndSessionDialog.svelte';
import ExportDialog from './ExportDialog.svelte';
import NoteDialog from './NoteDialog.svelte';
import PastDialog from './PastDialog.svelte';
import SessionDialog from './SessionDialog.svelte';

interface Subject {
  table: Table;
  casting: Casting;
}

async function undoOrRedo(name: 'undo' | 'redo', { table, casting }: Subject): Promise<void> {
  let before = table.view;
  // The entry is named only as the command is sent, so that quick presses each take the next one.
  const done = await store.run(name, () => {
    before = table.view;
    return { entryId: before[name]?.id ?? 'none' };
  });
  const entry = before[name];
  if (!done || !entry) return;
  if (entry.isCast && name === 'undo') await casting.recall.offerBack(entry.id);
  if (entry.isCast && name === 'redo') casting.recall.takeBack(entry.id);
  notify(`${name === 'undo' ? 'Undone' : 'Redone'}: ${entry.label}`);
}

async function startOrEnd({ table }: Subject): Promise<void> {
  if (!table.session().begun) return dialogs.open(SessionDialog, {});
  const untold = await ask('session.untold', {});
  if (untold) dialogs.open(EndSessionDialog, { untold });
}

export const ledgerActions = {
  undo: (subject) => undoOrRedo('undo', subject),
  redo: (subject) => undoOrRedo('redo', subject),
  past: ({ table: { view } }) =>
    dialogs.open(PastDialog, { entryId: view.undo?.id ?? view.latest[0]?.id ?? 'none' }),
  export: () => dialogs.open(ExportDialog, {}),
  sheets: () =>
    dialogs.open(ExportDialog, {
      format: 'sheets',
      characterId: screen.tab === 'characters' ? screen.characterId : null,
    }),
  vault: () => deliver('export.vault', { players: false, choose: false }),
  previously: () => screen.openDrawer('Previously'),
  note: () => dialogs.open(NoteDialog, {}),
  session: startOrEnd,
} satisfies Handlers<Subject>;
