import { dequal } from 'dequal';
import type { z } from 'zod';
import type { DraftStore } from '../../ui/drafts/store.svelte';

/** State that outlasts a restart, as the draft of `form`. It is saved for as long as the calling component lives. */
export function keptState<T extends object>(
  drafts: DraftStore,
  form: string,
  schema: z.ZodType<T>,
  initial: T,
): T {
  const state = $state(schema.safeParse(drafts.get(form).values).data ?? structuredClone(initial));
  $effect(() => {
    const values = $state.snapshot(state);
    drafts.change(form, { values: dequal(values, initial) ? undefined : values });
  });
  return state;
}
