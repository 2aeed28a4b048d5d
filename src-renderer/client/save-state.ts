import { connection } from './bridge.svelte';
import { openDrafts } from './drafts.svelte';
import { hasRefusedTable, underWay } from './refused-tables';
import { store } from './store.svelte';

/** The one answer to whether all is on the disk. */
export function saveState(): 'Saved' | 'Saving…' | 'Not saved' | 'Read-only' {
  const campaign = store.snapshot?.campaign;
  const save = campaign?.save.state ?? 'saved';
  if (connection.state !== 'up' || (campaign && hasRefusedTable(campaign.table.id))) return 'Not saved';
  if (save !== 'saved') return save === 'readOnly' ? 'Read-only' : 'Not saved';
  if (openDrafts.store?.problem) return 'Not saved';
  return store.pending + underWay.size > 0 || openDrafts.store?.isSaving ? 'Saving…' : 'Saved';
}
