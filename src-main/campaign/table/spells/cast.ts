/** The steps and words of casting that every system shares. */
import { conditionRule, onTargetsText } from '#shared/format/spell';
import { asName, dice, distinct, joined, list, namesOf } from '#shared/format/text';
import type { Ref, Units } from '#shared/model/basics';
import type { Outcome, Target } from '#shared/model/spell';
import type { SpellDraft } from '#shared/model/systems';
import { refuse } from '#shared/result';
import type { Roll } from '../../../rules/dice';
import { digest } from '../../../rules/digest';
import type { CastBase } from '../cast';
import type { Hurt } from '../dealt';
import { harmTold } from '../harm/wording';
import { characterOf, needSystem, type Character, type TableState } from '../state';
import type { CastStory } from '../story';
import type { CastSummary } from '../wording';
import { whereabouts } from './record';

export function castingCharacter(state: TableState, { system, casterId }: SpellDraft): Character {
  needSystem(state, system);
  const caster = characterOf(state, casterId);
  return caster.retired ? refuse(`${caster.name} is retired.`) : caster;
}

/** Stand-in: the Director may still let someone who has fallen cast, so this only advises. */
export const fallenAdvice = (state: TableState, { id, name }: Ref): string[] =>
  state.fallen.has(id) ? [`${name} has fallen.`] : [];

/**
 * Adds a seal to a quote: a digest of its figures and of its caster's last cast. A cast sends the seal back,
 * to show that those figures are still true.
 */
export const sealed = <Q extends object>(quote: Q, lastCast = ''): Q & { seal: string } => ({
  ...quote,
  // The planner makes a quote for every cell, and reads none of their seals.
  get seal() {
    return `${digest(JSON.stringify(quote))}.${digest(lastCast)}`;
  },
});

/** `null` is a cast from a program, which looked at no quote. */
export function checkSeal(quote: { seal: string }, seal: string | null): void {
  if (seal === null || seal === quote.seal) return;
  const [, lastCast] = seal.split('.');
  if (lastCast && !quote.seal.endsWith(`.${lastCast}`))
    refuse('They cast a spell just as you confirmed this one, so it was not cast as well. See Latest.');
  refuse('The figures changed as you confirmed them, so nothing was recorded. Look again, and repeat it.');
}

/** The first of these that is not empty. */
export const spellName = (...candidates: (string | undefined)[]): string =>
  asName(candidates.find(Boolean) ?? 'a spell');

/** Several targets that the players cannot see have one name, and are listed once. */
export const targetsText = (targets: Target[]): string => list(distinct(namesOf(targets)));

export const atTargets = (targets: Target[]): string =>
  targets.length > 0 ? `at ${targetsText(targets)}` : '';

export const rollText = (
  pool: number,
  { by, faces, successes }: Roll,
  hits: (count: number) => string,
): string => `${faces ? faces.join(' ') : dice(pool)}: ${hits(successes)} (${by} dice)`;

export const delayRows = (
  { delay, caster, onTargets }: Pick<CastBase, 'delay' | 'caster' | 'onTargets'>,
  units: Units,
): [string, string | null][] => [
  ['On its targets', onTargets && onTargetsText(onTargets)],
  ['Waits', delay && whereabouts(delay.holder, caster.name)],
  [
    'Conditions',
    delay &&
      delay.conditions
        .map(({ name, rule }) =>
          joined([name, rule.kind !== 'manual' && `(${conditionRule(rule, units)})`], ' '),
        )
        .join('; '),
  ],
];

export const summaryOf = (
  { caster, name, targets, alterations }: CastBase,
  outcome: Outcome,
  figures: CastSummary['figures'],
): CastSummary => ({
  caster,
  spell: name,
  target: targetsText(targets),
  outcome,
  alterations: figures ? alterations : [],
  figures,
});

/** What anyone who saw a cast can tell of it. */
export const deedOf = (
  { caster, name, effect, targets, delay }: CastBase,
  outcome: Outcome,
  dealt: Hurt[] | undefined,
): CastStory => ({
  kind: 'cast',
  caster,
  verb: delay ? 'laid' : 'cast',
  spell: { id: null, name },
  goesByEffect: name === effect,
  targets,
  outcome,
  harm: harmTold(dealt),
});

/**
 * The ids of everything that has a part in a cast. The caster must come first, as the players learn of the
 * spell only if they know its caster.
 */
export function involvedIn(
  cast: CastBase & { dealt?: Hurt[] },
  spellId: string | null,
  uses: Ref[],
): (string | null)[] {
  const { caster, targets, delay, alterations } = cast;
  const ids: (string | null)[] = [caster.id];
  for (const { id } of targets) ids.push(id);
  for (const { id } of uses) ids.push(id);
  for (const { target } of cast.dealt ?? []) if (!ids.includes(target.id)) ids.push(target.id);
  for (const { standingId, how } of alterations) if (standingId && how !== 'waived') ids.push(standingId);
  ids.push(spellId);
  if (delay) ids.push(delay.holder.id, ...delay.conditions.map(({ id }) => id));
  return ids;
}
