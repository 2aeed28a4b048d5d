import { usualSize } from '#shared/blanks';
import type { WellspringRules } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import type { Price } from '#shared/views/wellspring';
import { roundFeet } from '../geometry';
import { sum } from '../numbers';

export interface Measures {
  sizeId: string | null;
  /** `null` is not known. */
  feet: number | null;
  /** `null` is a permanent effect. */
  seconds: number | null;
  alterations: number[];
}

export const sizeOf = (rules: WellspringRules, sizeId: string | null): WellspringRules['sizes'][number] =>
  (sizeId === null ? usualSize(rules) : rules.sizes.find(({ id }) => id === sizeId)) ??
  refuse('This spell’s Size is no longer in the rules. Choose another.');

/** Size + Distance + Time + Alterations, never below 0 (Ruling). A row includes its upper bound. */
export function price(rules: WellspringRules, spell: Measures): Price {
  const size = sizeOf(rules, spell.sizeId).thaums;
  const distance =
    rules.distances.find(({ feet }) => roundFeet(spell.feet ?? Infinity) <= feet)?.thaums ?? null;
  const time = rules.times.find(({ seconds }) => (spell.seconds ?? Infinity) <= seconds)?.thaums ?? null;
  const priced = distance !== null && time !== null;
  return {
    size,
    distance,
    time,
    computed: priced ? Math.max(0, size + distance + time + sum(spell.alterations)) : null,
  };
}

/** The Director's price stands over the tables', and is the only one past their end. */
export const cost = ({ computed, distance }: Price, named: number | null): number =>
  named ??
  computed ??
  refuse(`The ${distance === null ? 'Distance' : 'Time'} table does not go that far: name a price.`);

/** Stand-in: a spell of the first Time row is over at once. */
export const lasts = (rules: WellspringRules, seconds: number | null): boolean =>
  seconds === null || seconds > (rules.times[0]?.seconds ?? 0);
