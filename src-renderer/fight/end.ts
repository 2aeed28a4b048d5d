import type { Result } from '#shared/result';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';

/** Ends the fight, if one is on, and then sends another command. */
export async function afterTheFight(
  table: Table,
  send: () => Promise<Result<unknown>>,
): Promise<Result<unknown>> {
  const ended = table.view.scene.fight && (await store.send('fight.end', {}));
  return ended && !ended.ok ? ended : send();
}
