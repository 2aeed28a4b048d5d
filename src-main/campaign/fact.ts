import { z } from 'zod';
import type { System, Units } from '#shared/model/basics';
import type { Kind } from '#shared/model/ledger';
import type { Detail, Telling } from '#shared/views/ledger';
import type { State } from './state';

/** The part of an entry that its fact may read. */
export interface Stamp {
  id: string;
  at: string;
  clock: number;
}

export type Told = Pick<Telling, 'subject' | 'text'> &
  Partial<Pick<Telling, 'aside' | 'verdict' | 'details' | 'pools'>>;

export interface Behaviour<F> {
  kind: Kind;
  system?: System;
  /** Hidden in the ledger until asked for, and left out of exports. */
  housekeeping?: boolean;
  /** Bookkeeping only: no rule is read here, so editing the rules never rewrites the past. */
  fold(state: State, fact: F, stamp: Stamp): void;
  tell(fact: F, units: Units): Told;
}

type Schema<T extends string, S extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<T> } & S,
  z.core.$strict
>;

/** One kind of fact: what it records, what it does to the state, and how it reads in the ledger. */
export function fact<T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
  behaviour: Behaviour<z.output<Schema<T, S>>>,
): Behaviour<z.output<Schema<T, S>>> & { type: T; schema: Schema<T, S> } {
  return { ...behaviour, type, schema: z.strictObject({ type: z.literal(type), ...shape }) as Schema<T, S> };
}

/** The rows that have something to say. */
export const details = (rows: [label: string, text: string | false | null | undefined | 0][]): Detail[] =>
  rows.flatMap(([label, text]) => (text ? [{ label, text }] : []));
