/** A correction holds a cast's new version, and a reversal holds none. The ledger is folded again from the cast. */
import { z } from 'zod';
import { Id, Text } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { AnyFact, Stamp } from './ledger/entry';
import { CastFact, castsOf, MendableFact } from './systems';
import { castersOf, CastRef, Phrases, whoseCast } from './table/cast';
import { fact, NO_FOLD, type Revising } from './table/fact';
import { details } from './table/wording';

// Checked apart, since compiling two more copies of every cast's schema would slow each start.
const MendedVersion = z.custom<z.infer<typeof MendableFact>>((value) => z.validate(MendableFact, value));

/** Later play that had lost its reason, and was put right in the same step. With no version it is withdrawn. */
const Mend = z.strictObject({ entryId: Id, text: Text, version: MendedVersion.nullable() });
export type Mend = z.infer<typeof Mend>;

type Audience = Pick<Stamp, 'onlyFor'>;

const revising = (id: string, version: AnyFact | null, audience?: Audience): Revising => ({
  id,
  changes({ fact }) {
    if (version && version.type !== fact.type) refuse('It corrects an entry of another kind.');
    if (version) return { fact: version, inert: undefined, ...(audience && { onlyFor: audience.onlyFor }) };
    const canBeWithdrawn = fact.type === 'marker.fell' || castsOf(fact).length > 0;
    return canBeWithdrawn ? { inert: 'withdrawn' } : refuse('It reverses an entry that is no cast.');
  },
});

const revisions = (
  cast: CastRef,
  version: AnyFact | null,
  mends: Mend[],
  audience?: Audience,
): Revising[] => [
  revising(cast.id, version, audience),
  ...mends.map((mend) => revising(mend.entryId, mend.version)),
];

/** `changes` say in words what it did to the table at the time. */
const common = { cast: CastRef, changes: Phrases, mends: z.array(Mend) };
const traits = {
  kind: 'cast',
  everywhere: true,
  bookkeeping: true,
  concerns: castersOf,
  changes: castersOf,
  corrects: ({ cast }: { cast: CastRef }): string => cast.id,
  fold: NO_FOLD,
} as const;

const mendsText = (mends: Mend[]): string => mends.map(({ text }) => text).join('; ');

export const correctionFacts = [
  fact(
    'cast.corrected',
    {
      ...common,
      version: CastFact,
      /** The cast and the conditions that it hides or shows. */
      secrets: z.array(z.strictObject({ id: Id, secret: z.boolean() })),
      /** Set if it changes who is told of the cast. */
      audience: z.strictObject({ onlyFor: z.array(Id).optional() }).optional(),
    },
    {
      ...traits,
      housekeeping: true,
      revises: ({ cast, version, mends, audience }) => revisions(cast, version, mends, audience),
      changes: ({ cast, secrets }) => [...castersOf({ cast }), ...secrets.map(({ id }) => id)],
      replay: 'unaffected',
      secrets: ({ secrets }) => secrets,
      describe: ({ cast, changes, mends }) => ({
        subject: whoseCast(cast),
        text: 'was corrected',
        aside: mendsText(mends),
        details: details([['Put right', changes.join('; ')]]),
      }),
    },
  ),
  fact('cast.reversed', common, {
    ...traits,
    revises: ({ cast, mends }) => revisions(cast, null, mends),
    replay: (_, reversal, { lastVersionOf }) => (lastVersionOf(reversal.cast.id)?.inert ? reversal : null),
    describe: ({ cast, changes, mends }) => ({
      subject: whoseCast(cast),
      text: 'was reversed',
      aside: mendsText(mends),
      details: details([['Given back', changes.join('; ') || 'Nothing was still missing']]),
    }),
  }),
];
