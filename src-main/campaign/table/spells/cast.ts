/** The steps and words of casting that every system shares. */
import {
  asName,
  capital,
  conditionRule,
  dice,
  distinct,
  joined,
  list,
  namesOf,
  onTargetsText,
} from '#shared/format';
import type { Units } from '#shared/model/basics';
import type { Outcome, Target } from '#shared/model/spell';
import type { Draft } from '#shared/model/systems';
import { refuse } from '#shared/result';
import type { Detail } from '#shared/views/ledger';
import type { Roll } from '../../../rules/dice';
import { digest } from '../../../rules/digest';
import { inForce } from '../alterations/applied';
import type { CastBase } from '../cast';
import { characterOf, needSystem, type Character, type TableState } from '../state';
import type { Visibility } from '../visibility';
import { TONES, type CastSummary, type Wording } from '../wording';
import { whereabouts } from './record';

export function castingCharacter(state: TableState, { system, casterId }: Draft): Character {
  needSystem(state, system);
  const caster = characterOf(state, casterId);
  return caster.retired ? refuse(`${caster.name} is retired.`) : caster;
}

/** A quote with a digest of its figures, by which a cast says what the Director was looking at. */
export const sealed = <Q extends object>(quote: Q): Q & { seal: string } => ({
  ...quote,
  seal: digest(JSON.stringify(quote)),
});

/** `null` is a cast from a program, which looked at no quote. */
export function checkSeal(quote: { seal: string }, seal: string | null): void {
  if (seal !== null && seal !== quote.seal)
    refuse('The figures changed as you confirmed them, so nothing was recorded. Look again, and repeat it.');
}

/** The first of these that is not empty. */
export const spellName = (...candidates: (string | undefined)[]): string =>
  asName(candidates.find(Boolean) ?? 'a spell');

/** Several that the players cannot see read as one. */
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

/** A cast without its waivers and its hidden conditions. Its references have their public names already. */
export function publicBase(visibility: Visibility, cast: CastBase): Pick<CastBase, 'alterations' | 'delay'> {
  const { delay, alterations } = cast;
  return {
    alterations: inForce(alterations).map((each) =>
      each.from ? { ...each, reason: visibility.labelOf(each.from, each.reason) } : each,
    ),
    delay: delay && {
      holder: delay.holder,
      conditions: delay.conditions.map((each) =>
        visibility.hidesCondition(each.id, each)
          ? { ...each, name: 'a secret condition', rule: { kind: 'manual' } }
          : each,
      ),
    },
  };
}

/** Casts whose figures are secret: who did what, and with what outcome. */
export function briefWording(
  deeds: { cast: CastSummary; text: string }[],
  details: Detail[] = [],
): Wording | false {
  const [first, ...rest] = deeds;
  if (!first) return false;
  const { caster, outcome } = first.cast;
  return {
    subject: caster.name,
    text: first.text,
    aside: rest.map(({ cast, text }) => `then ${cast.caster.name} ${text} (${cast.outcome})`).join(', '),
    verdict: { text: capital(outcome), tone: TONES[outcome] },
    details,
    story: outcome === 'failure' ? 'It failed' : '',
    casts: deeds.map(({ cast }) => cast),
  };
}
