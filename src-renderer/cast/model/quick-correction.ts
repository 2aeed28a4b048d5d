import type { CorrectionDraft } from '#shared/model/systems';
import type { Result } from '#shared/result';
import { call } from '../../client/bridge.svelte';
import { store } from '../../client/store.svelte';

/** Makes one small change to a cast, such as adding its complication, without bringing it to the panel. */
export async function correctAtOnce(
  castId: string,
  change: (corrected: CorrectionDraft) => unknown,
): Promise<Result<unknown>> {
  const start = await call('correction.start', { castId });
  if (!start.ok) return start;
  change(start.value.corrected);
  return store.send('cast.correct', { castId, corrected: start.value.corrected, seal: null, mendIds: [] });
}
