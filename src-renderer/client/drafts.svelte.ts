import { DraftStore } from '../ui/drafts/store.svelte';
import { call } from './bridge.svelte';
import { painted } from './painted';
import { notify } from './notices.svelte';

/** The drafts of what is on screen, for the header. */
export const openDrafts = $state<{ store: DraftStore | null }>({ store: null });

export async function loadDrafts(campaignId: string | null): Promise<DraftStore> {
  const kept = await call('drafts.list', { campaignId });
  if (!kept.ok) notify(`Your drafts could not be read. ${kept.reason}`, 'bad');
  // Writing a draft at once would compete with drawing what changed it.
  return new DraftStore(kept.ok ? kept.value : {}, (form, text) =>
    painted().then(() => call('drafts.keep', { campaignId, form, text })),
  );
}
