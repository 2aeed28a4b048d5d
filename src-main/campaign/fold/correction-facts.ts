/** The facts that change what an earlier entry did. The ledger is folded again from that entry. */
import { z } from 'zod';
import { asName, joined } from '#shared/format/text';
import { Id, listOf, Name, Text } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { AnyEntry, AnyFact, Stamp } from '../ledger/entry';
import { CastFact, castsOf, MendableFact, SYSTEMS } from '../systems';
import { castersOf, CastRef, Phrases, whoseCast } from '../table/cast';
import { fact, NO_FOLD, type FactsOf, type Revising } from '../table/fact';
import { Answers, Hurt } from '../table/dealt';
import { harmDeed } from '../table/harm/wording';
import { details } from '../table/wording';

// Checked apart, since compiling two more copies of every cast's schema would slow each start.
const MendedVersion = z.custom<z.infer<typeof MendableFact>>((value) => z.validate(MendableFact, value));

/** A later entry that the correction left without its reason, and its new version. With no version it is withdrawn. */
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

const mending = (mends: Mend[]): Revising[] => mends.map((mend) => revising(mend.entryId, mend.version));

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

/** A blow that is left with no Harm is struck out. */
function withHarm({ fact }: AnyEntry, dealt: Hurt[], text: string): Partial<AnyEntry> {
  if (fact.type === 'spell.recorded') return { fact: Object.assign({}, fact, { dealt, what: text }) };
  if (fact.type !== 'harm.dealt') refuse('It corrects an entry of another kind.');
  if (dealt.length === 0) return { inert: 'withdrawn' };
  return { fact: Object.assign({}, fact, { dealt, reason: asName(text) }), inert: undefined };
}

/** A correction holds a cast's new version, and a reversal holds none. */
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
      revises: ({ cast, version, mends, audience }) => [
        revising(cast.id, version, audience),
        ...mending(mends),
      ],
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
    revises: ({ cast, mends }) => [revising(cast.id, null), ...mending(mends)],
    replay: (_, reversal, { lastVersionOf }) => (lastVersionOf(reversal.cast.id)?.inert ? reversal : null),
    describe: ({ cast, changes, mends }) => ({
      subject: whoseCast(cast),
      text: 'was reversed',
      aside: mendsText(mends),
      details: details([['Given back', changes.join('; ') || 'Nothing was still missing']]),
    }),
  }),

  fact(
    'harm.corrected',
    {
      entryId: Id,
      label: Name,
      dealt: listOf(Hurt),
      text: Text,
      changes: Phrases,
      mends: z.array(Mend),
    },
    {
      kind: 'character',
      everywhere: true,
      bookkeeping: true,
      housekeeping: true,
      corrects: ({ entryId }) => entryId,
      revises: ({ entryId, dealt, text, mends }) => [
        { id: entryId, changes: (entry) => withHarm(entry, dealt, text) },
        ...mending(mends),
      ],
      replay: 'unaffected',
      fold: NO_FOLD,
      describe: ({ label, changes, mends }) => ({
        subject: 'Corrected:',
        text: label,
        aside: mendsText(mends),
        details: details([['Put right', changes.join('; ')]]),
      }),
    },
  ),
];

function answered({ fact }: AnyEntry, answers: Answers): Partial<AnyEntry> {
  const { system } = castsOf(fact)[0]?.declared ?? refuse('It answers an entry that is no cast.');
  return { fact: SYSTEMS[system].cast.answered(fact, answers), asks: undefined };
}

/** The Director's answers to a result become part of its cast, so a correction takes them along. */
export const resultFacts = [
  fact(
    'cast.settled',
    { cast: CastRef, ...Answers.shape },
    {
      ...traits,
      housekeeping: true,
      changes: undefined,
      revises: (settled) => [
        { id: settled.cast.id, completes: true, changes: (entry) => answered(entry, settled) },
      ],
      replay: 'unaffected',
      describe({ cast, sides, mishap }) {
        const wentWrong = (mishap?.complication || mishap?.severe) && 'went wrong';
        const deeds = joined([wentWrong, harmDeed(sides.flatMap(({ dealt }) => dealt))], ', and ');
        return {
          subject: whoseCast(cast),
          text: deeds || 'was left as it fell',
          aside: mishap?.complication,
        };
      },
    },
  ),
];
export type Settlement = FactsOf<typeof resultFacts>;
