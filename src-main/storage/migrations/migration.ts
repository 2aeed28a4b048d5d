import { z } from 'zod';
import { validate, type byQuoting } from '#shared/validate';
import type { Entry } from '../../campaign/fold/entry';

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

/** The value itself if it fits the schema, which must change nothing. That is quicker than `validate`, which copies. */
export const checked = <T>(schema: z.ZodType<T, T>, value: unknown, say?: typeof byQuoting): T =>
  z.validate(schema, value) ? value : validate(schema, value, say);

/** A reference in an old fact, of which a step needs only the id. */
export const WithId = z.looseObject({ id: z.string() });

export const idOf = (ref: unknown): string => validate(WithId, ref).id;

/**
 * For what a step does to most entries. In Node 20, `{ ...value, newField }` gives each copy a hidden class of its own,
 * which makes all later code that reads those copies several times slower.
 */
export const adding = <T extends object, Fields extends object>(value: T, fields: Fields): T & Fields =>
  Object.assign({}, value, fields);

export const withEvents = (entry: OldEntry, events: OldFact[]): OldEntry =>
  events.length > 0 ? adding(entry, { after: [...(entry.after ?? []), ...events] }) : entry;
