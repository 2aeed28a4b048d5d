import type { Sheet } from '#shared/model/systems';
import type { Result } from '#shared/result';
import type { CharacterView } from '#shared/views/table';
import { store } from './store.svelte';

/** Changes some of a sheet, and leaves whatever else has changed meanwhile. */
export const editSheet = (
  { id, sheet, secret }: CharacterView,
  change: Partial<Sheet>,
): Promise<Result<unknown>> =>
  store.send('character.edit', {
    characterId: id,
    sheet: { ...sheet, ...change },
    secret,
    was: { sheet, secret },
  });
