/** What casts of both systems record and say alike. */
import { z } from 'zod';
import { asName, conditionRule, dice, joined } from '#shared/format';
import { Name, Ref, Seconds, Text, Total, type Units } from '#shared/model/basics';
import { Faces, Target, type Delay, type Draft } from '#shared/model/spell';
import { refuse } from '#shared/result';
import type { Roll } from '../../rules/dice';
import { Applied, granted } from '../alterations/applied';
import { characterOf, needSystem, type Character, type State } from '../state';
import { Laid, whereabouts } from './record';

export const RollRecord = z.strictObject({
  by: z.enum(['app', 'table']),
  faces: Faces.nullable(),
  successes: Total,
});

export const CastBase = z.strictObject({
  caster: Ref,
  /** What the spell is called in lists. */
  name: Name,
  target: Target,
  effect: Text,
  seconds: Seconds.nullable(),
  alterations: z.array(Applied),
  delay: Laid.nullable(),
});
export type CastBase = z.infer<typeof CastBase>;

export function casterOf(state: State, { system, casterId }: Draft): Character {
  needSystem(state, system);
  const caster = characterOf(state, casterId);
  return caster.retired ? refuse(`${caster.name} is retired.`) : caster;
}

/** The first of these that is not empty. */
export const spellName = (...candidates: (string | undefined)[]): string =>
  asName(candidates.find(Boolean) ?? 'a spell');

export const rollText = (
  pool: number,
  { by, faces, successes }: Roll,
  hits: (count: number) => string,
): string => `${faces ? faces.join(' ') : dice(pool)}: ${hits(successes)} (${by} dice)`;

export const delayRows = ({ delay, caster }: CastBase, units: Units): [string, string | null][] => [
  ['Waits', delay && whereabouts(delay.holder, caster.name)],
  [
    'Conditions',
    delay &&
      delay.conditions
        .map(({ text, rule }) =>
          joined([text, rule.kind !== 'manual' && `(${conditionRule(rule, units)})`], ' '),
        )
        .join('; '),
  ],
];

/** The part of a draft that any earlier cast gives back. What was secret then, or is now, stays secret. */
export function recallBase({ secrets }: State, cast: CastBase, secret: boolean): Omit<Draft, 'system'> {
  const { caster, name, target, effect, seconds, alterations, delay: laid } = cast;
  const delay: Delay | null = laid && {
    name,
    holder: laid.holder,
    conditions: laid.conditions.map(({ id, text, rule, secret }) => ({
      sharedId: null,
      text,
      rule,
      secret: secret || secrets.has(id),
    })),
  };
  return {
    casterId: caster.id,
    target,
    effect,
    seconds,
    alterations: granted(alterations),
    waivedIds: [],
    delay,
    secret,
  };
}
