import { dequal } from 'dequal';
import { z } from 'zod';
import { Target } from '#shared/model/spell';
import type { HarmAnswer } from '../../harm/answer';
import { FormDraft } from '../../ui/drafts/form-draft';
import { getDrafts } from '../../ui/drafts/store.svelte';
import { getCasting } from './casting.svelte';
import { restored } from './restored';

export const KeptHarm: z.ZodType<HarmAnswer> = z.object({
  sort: z.enum(['physical', 'mental', 'healing']).optional(),
  each: z.number().optional(),
  isForAll: z.boolean().optional(),
  amounts: z.record(z.string(), z.number()),
  falls: z.record(z.string(), z.boolean()),
  added: z.array(Target),
});

/** What is typed for a result or a blow. It waits in a draft, and is recorded only when the Director says so. */
export class Answers<T extends object> {
  readonly kept: FormDraft<T>;
  values: T;
  private readonly answered = getCasting().agenda.answered;

  /** It keeps its draft for as long as the component that makes it lives. */
  constructor(
    name: string,
    schema: z.ZodType<T>,
    private readonly blank: () => T,
  ) {
    this.kept = new FormDraft<T>(getDrafts(), name, true);
    const typed = restored(schema, this.kept.values);
    // A malformed draft goes at once, or a dialog round this form would announce it.
    if (!typed) this.kept.keep(undefined);
    this.values = $state(typed ?? (this.answered.get(name) as T | undefined) ?? blank());
    $effect(() => this.kept.keep(this.isTyped ? this.values : undefined));
  }

  get isTyped(): boolean {
    return !dequal($state.snapshot(this.values), this.blank());
  }

  /** Empties the answers once they are recorded or given up. With `mayReopen`, Undo brings them back with their result. */
  finish(mayReopen: boolean): void {
    if (mayReopen) this.answered.set(this.kept.name, $state.snapshot(this.values));
    this.values = this.blank();
    this.kept.discard();
  }
}
