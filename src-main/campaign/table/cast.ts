/** What casts of every system have in common. */
import { z } from 'zod';
import { namesOf } from '#shared/format/text';
import { Id, listOf, Name, Ref, Seconds, Text, Total } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import {
  Alteration,
  ConditionRule,
  Faces,
  Holder,
  OnTargets,
  Target,
  type Outcome,
} from '#shared/model/spell';
import type { Hurt } from './dealt';
import type { SpellBasics } from './state';

/** An Alteration as a cast records it. A waived one is on record and changes nothing. */
export const Applied = z.strictObject({
  ...Alteration.shape,
  how: z.enum(['granted', 'standing', 'waived']),
  /** The standing Alteration or the active spell that it came from, whose secrecy it shares. */
  standingId: Id.optional(),
  from: z.strictObject({ id: Id, makerId: Id }).optional(),
});
export type Applied = z.infer<typeof Applied>;

/** A delay as its cast records it. */
export const RecordedDelay = z.strictObject({
  holder: Holder,
  conditions: listOf(z.strictObject({ id: Id, name: Name, rule: ConditionRule, secret: z.boolean() })),
});
export type RecordedDelay = z.infer<typeof RecordedDelay>;

export type RecordedCondition = RecordedDelay['conditions'][number];

/** What gives ids to the conditions of a spell that is being laid. */
export interface Laying {
  /** The entry from which new conditions take theirs. */
  id: string;
  /** In a correction: the conditions of the cast's versions, each under its present wording. */
  earlier: { condition: RecordedCondition; wording: string }[];
}

export const RollRecord = z.strictObject({
  by: z.enum(['app', 'table']),
  faces: Faces.nullable(),
  successes: Total,
});

export const CastBase = z.strictObject({
  caster: Ref,
  /** What the spell is called in lists. */
  name: Name,
  targets: listOf(Target),
  effect: Text,
  seconds: Seconds.nullable(),
  alterations: z.array(Applied),
  onTargets: OnTargets,
  delay: RecordedDelay.nullable(),
  /** Set where a correction has changed the order or the number of opposed sides, so that its spell keeps its id. */
  spellId: Id.optional(),
});
export type CastBase = z.infer<typeof CastBase>;

/** What a cast leaves to wait or to last. A delayed spell that failed is kept too, for the tracker's history. */
export interface NewSpell extends SpellBasics {
  laid: RecordedDelay | null;
  works: boolean;
}

export function newSpellOf(
  { name, caster: maker, effect, targets, onTargets, delay: laid }: CastBase,
  seconds: number | null,
  works: boolean,
): NewSpell | null {
  return laid || (works && seconds !== 0)
    ? { name, maker, effect, seconds, targets, onTargets, laid, works }
    : null;
}

/** One caster's spell, as code that knows no system reads it. Opposed spells are several in one entry. */
export interface Cast extends CastBase {
  declared: Declaration;
  outcome: Outcome;
  dealt?: Hurt[];
  /** Whoever else stood inside its Size. */
  inside?: Ref[];
  /** What countermagic has to overcome. */
  toDispel: number;
  /** Its spell, if it leaves one that waits or lasts. */
  spell: NewSpell | null;
  /** The spell that it was cast against. */
  dispelId: string | null;
  /** The Thaums of its price that were not there to take, once an earlier cast had been put right. */
  unpaid: number;
  /** The lasting consequence or complication that was recorded with the cast. */
  consequence: string;
  secretConsequence: boolean;
  /**
   * Set if the spell is named after a belief or Magic Words on its caster's sheet, and lists those Words.
   * Such a name is as secret as the sheet.
   */
  namedFromSheet: Ref[] | null;
}

type Stored = CastBase & Pick<Cast, 'declared' | 'dealt' | 'inside'>;

/** Every cast of a campaign comes through here, and naming each field is several times faster than a spread. */
export const castOf = (stored: Stored, worked: Omit<Cast, keyof Stored>): Cast => ({
  caster: stored.caster,
  name: stored.name,
  targets: stored.targets,
  effect: stored.effect,
  seconds: stored.seconds,
  alterations: stored.alterations,
  onTargets: stored.onTargets,
  delay: stored.delay,
  spellId: stored.spellId,
  declared: stored.declared,
  dealt: stored.dealt,
  inside: stored.inside,
  outcome: worked.outcome,
  toDispel: worked.toDispel,
  spell: worked.spell,
  dispelId: worked.dispelId,
  unpaid: worked.unpaid,
  consequence: worked.consequence,
  secretConsequence: worked.secretConsequence,
  namedFromSheet: worked.namedFromSheet,
});

/** A cast's entry, with who cast it. */
export const CastRef = z.strictObject({ id: Id, name: Name, casters: z.array(Ref) });
export type CastRef = z.infer<typeof CastRef>;

export const Phrases = z.array(Text);

export const SpellRef = z.strictObject({ ...Ref.shape, makerId: Id });
export type SpellRef = z.infer<typeof SpellRef>;

/** A spell has its cast's id, with `.n` after it among opposed spells. */
export const spellIdOf = (castId: string, sides: { spellId?: string }[], index: number): string =>
  sides[index]?.spellId ?? (sides.length > 1 ? `${castId}.${index}` : castId);

export function castIdOf(spellId: string): string {
  const dot = spellId.indexOf('.');
  return dot < 0 ? spellId : spellId.slice(0, dot);
}

/** Of the casts in one entry, the one that made a spell. */
export const castThatMade = (casts: Cast[], spellId: string): Cast | undefined =>
  casts.find((_, index) => spellIdOf(castIdOf(spellId), casts, index) === spellId);

export const castName = ([first, second]: { name: string }[]): string =>
  second ? 'opposed spells' : (first?.name ?? 'a spell');

export const castRef = (id: string, casts: CastBase[]): CastRef => ({
  id,
  name: castName(casts),
  casters: casts.map(({ caster }) => caster),
});

export const whoseCast = ({ casters, name }: CastRef): string =>
  `${namesOf(casters).join(' and ')}’s ${name}`;

export const castersOf = ({ cast }: { cast: CastRef }): string[] => cast.casters.map(({ id }) => id);

/** The entry is secret if any of its casts was declared so. */
export const declaredSecrets = (
  casts: { declared: Declaration }[],
  entryId: string,
): { id: string; secret: boolean }[] =>
  casts.some(({ declared }) => declared.secret) ? [{ id: entryId, secret: true }] : [];
