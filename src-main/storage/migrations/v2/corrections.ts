/** Version 2's corrections and reversals, which listed what to give back to the table as it then stood. */
import { z } from 'zod';
import { byQuoting, validate } from '#shared/validate';
import type { OldEntry, OldFact } from '../migration';

const of = z.strictObject;
const flag = z.boolean();
const Id = z.string();
const Name = z.string();
const Total = z.int().min(0);
const Seconds = Total;
const Phrases = z.array(z.string());
const Ref = of({ id: Id, name: Name });
const CastRef = of({ ...Ref.shape, casters: z.array(Ref) });
const SpellRef = of({ ...Ref.shape, makerId: Id });
const HarmMark = of({ level: z.int().min(1).max(4), kind: z.enum(['physical', 'mental']) });
const Holder = of({ kind: z.enum(['reserve', 'place', 'passed']), id: Id.nullable(), name: Name });
const Cast = z.looseObject({
  caster: Ref,
  name: Name,
  declared: z.looseObject({ secret: flag }),
  delay: z.looseObject({ conditions: z.array(z.looseObject({ rule: z.looseObject({}) })) }).nullable(),
  slot: Total.optional(),
});
type Cast = z.infer<typeof Cast>;

const Lingering = z.array(of({ character: Ref, to: of({ amount: Total, cause: Id.nullable() }) }));
const correction = {
  cast: CastRef,
  clock: Seconds,
  secret: flag,
  remade: z.array(of({ id: Id, holder: Holder.nullable() })),
  conditions: z.array(of({ id: Id, secret: flag })),
  renamed: z.array(Ref),
  done: Phrases,
  kept: Phrases,
};
const reversal = {
  cast: CastRef,
  ended: z.array(SpellRef),
  revived: z.array(SpellRef),
  givenBack: Phrases,
  kept: Phrases,
};

const OldRevision = z.discriminatedUnion('type', [
  of({
    type: z.literal('wellspring.corrected'),
    ...correction,
    to: Cast,
    from: z.unknown(),
    charges: z.array(of({ store: Ref, thaums: z.int(), refillsAt: Seconds.nullable() })),
    harm: z.array(
      of({ character: Ref, wounds: z.array(of({ marks: z.array(HarmMark), note: z.string() })) }),
    ),
    notes: z.array(of({ character: Ref, noted: flag })),
  }),
  of({
    type: z.literal('normality.corrected'),
    ...correction,
    sides: z.array(Cast),
    lingering: Lingering,
    sanRolls: z.array(of({ id: Id, due: flag })),
    withdrawn: z.array(of({ id: Id, spell: Ref, revives: flag })),
    dispelIds: z.array(Id),
    beliefs: z.array(of({ character: Ref, belief: Name, held: flag })),
  }),
  of({
    type: z.literal('wellspring.reversed'),
    ...reversal,
    words: z.unknown(),
    thaums: Total,
    sources: z.array(of({ source: Ref, thaums: Total })),
  }),
  of({ type: z.literal('normality.reversed'), ...reversal, lingering: Lingering, sanRollIds: z.array(Id) }),
]);
export type OldRevision = z.infer<typeof OldRevision>;

export const oldRevisionIn = (fact: OldFact): OldRevision | null =>
  /^(wellspring|normality)\.(corrected|reversed)$/.test(fact.type)
    ? validate(OldRevision, fact, byQuoting)
    : null;

/** A side's `slot` was the place that it first had, which is in its spell's id. */
const withSpellIds = (castId: string, sides: Cast[]): object[] =>
  sides.map(({ slot, ...side }) => (slot === undefined ? side : { ...side, spellId: `${castId}.${slot}` }));

/** A spell is armed once its conditions have failed, as an unticked one does at once. `null` leaves the first version's say. */
const primedBy = ([cast]: Cast[]): true | null =>
  cast?.delay?.conditions.some(({ rule }) => rule.kind === 'manual') ? true : null;

export function upgradeRevision(old: OldRevision): OldFact {
  const { cast } = old;
  const leftAlone = old.kept.map((each) => `Left as it was: ${each}`);
  if ('givenBack' in old) return { type: 'cast.reversed', cast, changes: [...old.givenBack, ...leftAlone] };
  const version =
    'to' in old
      ? { ...old.to, type: 'cast.wellspring' }
      : { type: 'cast.normality', sides: withSpellIds(cast.id, old.sides) };
  return {
    type: 'cast.corrected',
    cast,
    changes: [...old.done, ...leftAlone],
    version,
    primed: primedBy('to' in old ? [old.to] : old.sides),
    secrets: [{ id: cast.id, secret: old.secret }, ...old.conditions],
  };
}

/** Version 1 overruled a cast by a second one that stood in its place. That is a correction of the first. */
export function overruleAsCorrection({ after = [], ...entry }: OldEntry, castId: string): OldEntry {
  const { fact } = entry;
  const casts = validate(z.array(Cast), fact.sides ?? [fact]);
  const name = casts.length > 1 ? 'opposed spells' : casts[0]?.name;
  const correction = {
    type: 'cast.corrected',
    cast: { id: castId, name, casters: casts.map(({ caster }) => caster) },
    changes: [],
    version: fact,
    primed: after.some(({ type }) => type === 'spell.primed'),
    secrets: [{ id: castId, secret: casts.some(({ declared }) => declared.secret) }],
  };
  const events = after.filter(({ type }) => type !== 'spell.primed');
  return { ...entry, fact: correction, ...(events.length > 0 && { after: events }) };
}

/** The fields that hold an id, or a list of them. */
const ID_FIELD = /^(id|cause)$|Ids?$/;

/** Later entries knew an overruled cast, and its spells, by the overruling entry's id. `firstIds` has the cast's own. */
export function withFirstIds<T>(value: T, firstIds: ReadonlyMap<string, string>, isId = false): T {
  if (typeof value === 'string' && isId) return value.replace(/^[^.]+/, (id) => firstIds.get(id) ?? id) as T;
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((each: unknown) => withFirstIds(each, firstIds, isId)) as T;
  const fields = Object.entries(value).map(([key, each]) => [
    key,
    withFirstIds(each, firstIds, ID_FIELD.test(key)),
  ]);
  return Object.fromEntries(fields) as T;
}
