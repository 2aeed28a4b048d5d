/** A correction holds a cast's new version, and a reversal holds none. The ledger is folded again from the cast. */
import { dequal } from 'dequal';
import { z } from 'zod';
import { Id } from '#shared/model/basics';
import { refuse } from '#shared/result';
import type { AnyEntry, AnyFact } from './ledger/entry';
import { CastFact, castsOf } from './systems';
import { castersOf, CastRef, Phrases, spellIdOf, whoseCast } from './table/cast';
import { fact, NO_FOLD, type Replay } from './table/fact';
import { details } from './table/wording';

/** All of a version that bears on which spells wait, and on what. `null` is a reversal. */
const triggersOf = (version: AnyFact | null): unknown =>
  version &&
  castsOf(version).map(({ caster, outcome, delay, dispelId }) => ({
    casterId: caster.id,
    works: outcome !== 'failure',
    conditions: delay?.conditions.map(({ id, rule }) => ({ id, rule })),
    dispelId,
  }));

/** A firing that followed a correction followed from its version, and so counts only while the last version is alike. */
function stillStands(castId: string, version: AnyFact | null, { lastVersionOf }: Replay): boolean {
  const last = lastVersionOf(castId);
  return dequal(triggersOf(version), triggersOf(!last || last.inert ? null : last.fact));
}

/** The event that arms a version's delayed spell as it is laid. */
function priming({ id }: AnyEntry, version: AnyFact): AnyFact[] {
  return castsOf(version).map(({ name, caster }, index, all) => ({
    type: 'spell.primed',
    spell: { id: spellIdOf(id, all, index), name, makerId: caster.id },
  }));
}

/** `changes` say in words what it did to the table at the time. */
const common = { cast: CastRef, changes: Phrases };
const traits = {
  kind: 'cast',
  everywhere: true,
  bookkeeping: true,
  concerns: castersOf,
  fold: NO_FOLD,
} as const;

export const correctionFacts = [
  fact(
    'cast.corrected',
    {
      ...common,
      version: CastFact,
      /** Whether its delayed spell was armed as it was laid. `null` leaves that as it was. */
      primed: z.boolean().nullable(),
      /** The cast and the conditions that it hides or shows. */
      secrets: z.array(z.strictObject({ id: Id, secret: z.boolean() })),
    },
    {
      ...traits,
      housekeeping: true,
      revises: {
        id: ({ cast }) => cast.id,
        version(entry, { version, primed }) {
          if (version.type !== entry.fact.type) refuse('It corrects an entry that is no such cast.');
          const others = (entry.after ?? []).filter(({ type }) => type !== 'spell.primed');
          const after =
            primed === null ? entry.after : [...(primed ? priming(entry, version) : []), ...others];
          return { fact: version, after, inert: undefined };
        },
      },
      replay: (_, correction, replay) =>
        stillStands(correction.cast.id, correction.version, replay) ? correction : null,
      secrets: ({ secrets }) => secrets,
      describe: ({ cast, changes }) => ({
        subject: whoseCast(cast),
        text: 'was corrected',
        details: details([['Put right', changes.join('; ')]]),
      }),
    },
  ),
  fact('cast.reversed', common, {
    ...traits,
    revises: {
      id: ({ cast }) => cast.id,
      version: (entry) =>
        castsOf(entry.fact).length > 0
          ? { inert: 'withdrawn' }
          : refuse('It reverses an entry that is no cast.'),
    },
    replay: (_, reversal, replay) => (stillStands(reversal.cast.id, null, replay) ? reversal : null),
    describe: ({ cast, changes }) => ({
      subject: whoseCast(cast),
      text: 'was reversed',
      details: details([['Given back', changes.join('; ') || 'Nothing was still missing']]),
    }),
  }),
];
