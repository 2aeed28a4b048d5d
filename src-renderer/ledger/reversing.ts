/** Reversing a cast, and bringing it back. Each acts at once, unless later play rests on it. */
import { notify } from '../client/notices.svelte';
import { screen } from '../client/screen.svelte';
import { ask, store } from '../client/store.svelte';
import type { Table } from '../client/table';
import { dialogs } from '../ui/dialogs.svelte';
import LooseEndsDialog, { type CastChange } from './LooseEndsDialog.svelte';

async function makeChange(change: CastChange): Promise<void> {
  const first = await change.looseEnds([]);
  if (!first) return;
  if (first.length > 0) return dialogs.open(LooseEndsDialog, { change, first });
  const result = await change.make([]);
  if (!result.ok) notify(result.reason, 'bad');
}

export const reverse = (table: Table, castId: string): Promise<void> =>
  makeChange({
    action: 'Reverse the cast',
    looseEnds: (mendIds) => ask('reversal.looseEnds', { castId, mendIds }),
    async make(mendIds) {
      const result = await store.send('cast.reverse', { castId, mendIds });
      if (!result.ok) return result;
      notify('Reversed. Both entries stay on record.');
      screen.seekId = table.view.undo?.id ?? null;
      return result;
    },
  });

export async function bringBack(table: Table, castId: string): Promise<void> {
  const start = await ask('correction.start', { castId });
  if (!start) return;
  const asItWas = { castId, corrected: start.corrected };
  await makeChange({
    action: 'Bring the cast back',
    looseEnds: async (mendIds) =>
      (await ask('correction.preview', { ...asItWas, mendIds }))?.looseEnds ?? null,
    async make(mendIds) {
      const result = await store.send('cast.correct', { ...asItWas, seal: null, mendIds });
      if (!result.ok) return result;
      notify('Brought back.', 'plain', table.view.undo?.id);
      screen.seekId = castId;
      return result;
    },
  });
}
