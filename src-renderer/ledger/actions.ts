import type { Casting } from '../casting/casting.svelte';
import type { Handlers } from '../client/actions';
import { notify } from '../client/notices.svelte';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import { dialogs } from '../ui/dialogs.svelte';
import ExportDialog from './ExportDialog.svelte';
import NoteDialog from './NoteDialog.svelte';
import SessionDialog from './SessionDialog.svelte';

interface Subject {
  table: Table;
  casting: Casting;
}

async function step(name: 'undo' | 'redo', { table, casting }: Subject): Promise<void> {
  let before = table.view;
  const done = await store.run(name, () => ({ entryId: (before = table.view)[name]?.id ?? 'none' }));
  if (!done) return;
  notify(`${name === 'undo' ? 'Undone' : 'Redone'}: ${before[name]?.label}`);
  const cast = (name === 'undo' ? before : table.view).lastCast;
  if (cast && !cast.amends && cast.line.id === before[name]?.id)
    await (name === 'undo' ? casting.offerBack(cast.line.id) : casting.takeBack(cast.line.id));
}

export const ledgerActions = {
  undo: (subject) => step('undo', subject),
  redo: (subject) => step('redo', subject),
  export: () => dialogs.open(ExportDialog, {}),
  note: () => dialogs.open(NoteDialog, {}),
  session: () => dialogs.open(SessionDialog, {}),
} satisfies Handlers<Subject>;
