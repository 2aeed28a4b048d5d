import type { Result } from '#shared/result';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';

/** No one sleeps through a fight, so any that is on ends first. */
export async function afterTheFight(
  table: Table,
  sleep: () => Promise<Result<unknown>>,
): Promise<Result<unknown>> {
  const ended = table.view.scene.fight && (await store.send('fight.end', {}));
  return ended && !ended.ok ? ended : sleep();
}
