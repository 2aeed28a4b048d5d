import type { Recast } from '#shared/model/systems';
import type { Result } from '#shared/result';
import { call } from '../client/bridge.svelte';
import { store } from '../client/store.svelte';

/** Makes one small change to a cast, such as adding its complication, without bringing it to the panel. */
export async function amend(castId: string, change: (recast: Recast) => unknown): Promise<Result<unknown>> {
  const start = await call('correction.start', { castId });
  if (!start.ok) return start;
  change(start.value.recast);
  return store.send('cast.correct', { castId, recast: start.value.recast, seal: null });
}
