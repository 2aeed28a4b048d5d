import { z } from 'zod';

const OldFact = z.looseObject({ type: z.string() });
export type OldFact = z.infer<typeof OldFact>;

/** As much of a version 2 entry as every step reads. The present schema checks the rest. */
export const OldEntry = z.compile(
  z.looseObject({
    id: z.string(),
    fact: OldFact,
    after: z.array(OldFact).optional(),
    /** From version 1: the overruled cast that this one stands in place of. */
    replaces: z.string().optional(),
  }),
);
export type OldEntry = z.infer<typeof OldEntry>;
