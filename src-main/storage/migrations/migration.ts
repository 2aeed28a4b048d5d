import { z } from 'zod';
import { validate } from '#shared/validate';
import type { Entry } from '../../campaign/entry';

const OldFact = z.looseObject({ type: z.string() });
export type OldFact = z.infer<typeof OldFact>;

export const STAMP = { id: z.string(), at: z.string(), clock: z.number(), session: z.number() };

/** As much of an entry as every format has had. A step reads more where it needs to, and the present schema checks the rest. */
export const OldEntry = z.compile(
  z.looseObject({
    ...STAMP,
    fact: OldFact,
    after: z.array(OldFact).optional(),
  }),
);
export type OldEntry = z.infer<typeof OldEntry>;

/** Work that pauses now and then, so that the process can keep its locks. */
export type Steps<T> = Generator<unknown, T>;

/** A step's own entries as the present format would have them, so that it can fold them. */
export type Preview = (entries: OldEntry[]) => Steps<Entry[]>;

/** Brings one ledger from a format version to the next. It changes nothing that it is given. */
export interface Migration {
  /** Is given each entry in turn. */
  upgrade(entry: OldEntry): OldEntry;
  /** Is given all that `upgrade` made, and returns the whole ledger of the next version. */
  finish(entries: OldEntry[], preview: Preview): Steps<OldEntry[]>;
}

/** A field of an old fact, read by a schema of its own. */
export const WithId = z.looseObject({ id: z.string() });

export const idOf = (ref: unknown): string => validate(WithId, ref).id;

export const withEvents = (entry: OldEntry, events: OldFact[]): OldEntry =>
  events.length > 0 ? { ...entry, after: [...(entry.after ?? []), ...events] } : entry;
