import { usualPosition } from '#shared/blanks';
import type { Outcome } from '#shared/model/spell';
import type { WellspringRules, WellspringSheet } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { TestPool } from '#shared/views/wellspring';
import { sum } from '../numbers';
import { chanceOf, successes, uncertain } from '../odds';

export const SIX = 6;

const atLeastOne = (dice: number): number => Math.max(1, dice);

/** What a caster brings to every Cast test. */
export type Ability = Pick<TestPool, 'cast' | 'reason' | 'knowledge' | 'harm'>;

export const abilityOf = (rules: WellspringRules, sheet: WellspringSheet, harmLevels: number[]): Ability => ({
  cast: sheet.cast,
  reason: sheet.reason,
  knowledge: sheet.knowledge ? 1 : 0,
  harm: sum(harmLevels.map((level) => rules.harm[level - 1]?.dice ?? 0)),
});

/** Cast + Reason, +1 for the Knowledge, less Harm, plus the Director's modifier; never fewer than one die. */
export function testPool(
  { cast, reason, knowledge, harm }: Ability,
  modifier = 0,
  alterations = 0,
): TestPool {
  const dice = atLeastOne(cast + reason + knowledge - harm + modifier + alterations);
  return { cast, reason, knowledge, harm, modifier, alterations, dice };
}

/** Stand-in: enough sixes is a success, too few is partial, none is a failure. */
export const outcomeOf = (sixes: number, needed: number): Outcome =>
  sixes >= needed ? 'success' : sixes > 0 ? 'partial' : 'failure';

export function testOdds(dice: number, needed: number): Record<Outcome, number> {
  const pool = atLeastOne(dice);
  const sixes = successes(pool, 1 / 6);
  const chance = (outcome: Outcome): number =>
    uncertain(chanceOf(sixes, (count) => outcomeOf(count, needed) === outcome));
  return {
    success: needed <= pool ? chance('success') : 0,
    partial: needed > 1 ? chance('partial') : 0,
    failure: chance('failure'),
  };
}

export const positionOf = (
  rules: WellspringRules,
  positionId: string | null,
): WellspringRules['positions'][number] =>
  (positionId === null ? usualPosition(rules) : rules.positions.find(({ id }) => id === positionId)) ??
  refuse('This spell’s Position is no longer in the rules. Choose another.');

/** Ruling: a failure in a Desperate Position is a Severe Complication. */
export const isSevere = (desperate: boolean, outcome: Outcome): boolean => desperate && outcome === 'failure';
