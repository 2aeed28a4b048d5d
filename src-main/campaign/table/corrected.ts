/** What a correction of any system's cast records, and is made from. */
import { z } from 'zod';
import { Id, Ref, Seconds } from '#shared/model/basics';
import { Holder } from '#shared/model/spell';
import type { Result } from '#shared/result';
import type { Quote } from '#shared/views/systems';
import type { AnyFact } from '../ledger/entry';
import { CastRef, Phrases } from './cast';
import type { Moment } from './moment';
import type { TableState } from './state';

export const CommonCorrection = z.strictObject({
  cast: CastRef,
  /** The time of the cast, from which its spell still runs. */
  clock: Seconds,
  secret: z.boolean(),
  /** The spells that are made afresh, each with where it has been passed since. */
  remade: z.array(z.strictObject({ id: Id, holder: Holder.nullable() })),
  /** Conditions that it hides or reveals. One that was a mistake is hidden, so that the players are told no more of it. */
  conditions: z.array(z.strictObject({ id: Id, secret: z.boolean() })),
  /** Spells under their new names. */
  renamed: z.array(Ref),
  /** In words: what changes now, and what later play keeps from changing. */
  done: Phrases,
  kept: Phrases,
});
export type CommonCorrection = z.infer<typeof CommonCorrection>;

/** The two moments of a correction: the present, and just before the cast. */
export interface Moments<S extends TableState = TableState> {
  now: Moment<S>;
  then: Moment<S>;
}

/** A cast decided again. It has no `fact` while `problem` says why not. */
export interface Redecided<F extends AnyFact = AnyFact> {
  quotes: Quote[];
  fact: Result<F>;
  /** The pools that have changed and have no dice typed, in words. */
  unrolled: string[];
}
