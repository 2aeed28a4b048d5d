import { folded } from '#shared/format';
import type { WellspringSheet } from '#shared/model/character';
import type { Rules } from '#shared/model/rules';
import type { Outcome } from '#shared/model/spell';
import { refuse } from '#shared/result';
import type { TestPool } from '#shared/views/quote';
import { sum } from '../numbers';
import { chanceOf, successes, uncertain } from '../odds';

export const SIX = 6;

const atLeastOne = (dice: number): number => Math.max(1, dice);

/** Cast + Reason, +1 for the Knowledge, less Harm, plus the Director's modifier; never fewer than one die. */
export function testPool(
  rules: Rules,
  sheet: WellspringSheet,
  harmLevels: number[],
  modifier: number,
): TestPool {
  const { cast, reason } = sheet;
  const knowledge = sheet.knowledge ? 1 : 0;
  const harm = sum(harmLevels.map((level) => rules.harm[level - 1]?.dice ?? 0));
  return {
    cast,
    reason,
    knowledge,
    harm,
    modifier,
    dice: atLeastOne(cast + reason + knowledge - harm + modifier),
  };
}

/** House: enough sixes is a success, too few is partial, none is a failure. */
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

export const findPosition = (rules: Rules, name: string): Rules['positions'][number] =>
  rules.positions.find((each) => folded(each.name) === folded(name)) ?? refuse('Choose a Position.');

/** Ruling: a failure in a Desperate Position is a Severe Complication. */
export const isSevere = (desperate: boolean, outcome: Outcome): boolean => desperate && outcome === 'failure';
