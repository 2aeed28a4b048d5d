import { sum } from './numbers';

/** The chances of `first`, `first + 1`, … successes. Counts outside it are less likely than 1 in 10^20. */
interface Spread {
  first: number;
  chances: number[];
}

const NEGLIGIBLE = 1e-20;

/** The binomial distribution, built outward from its peak so that 10,000 dice neither overflow nor underflow. */
export function successes(dice: number, chance: number): Spread {
  const peak = Math.min(dice, Math.floor((dice + 1) * chance));
  const ratio = chance / (1 - chance);
  const above: number[] = [];
  const below: number[] = [];
  for (let k = peak, weight = 1; k < dice && weight > NEGLIGIBLE; k++) {
    weight *= (ratio * (dice - k)) / (k + 1);
    above.push(weight);
  }
  for (let k = peak, weight = 1; k > 0 && weight > NEGLIGIBLE; k--) {
    weight *= k / (ratio * (dice - k + 1));
    below.push(weight);
  }
  const weights = [...below.reverse(), 1, ...above];
  const total = sum(weights);
  return { first: peak - below.length, chances: weights.map((weight) => weight / total) };
}

export const chanceOf = ({ first, chances }: Spread, test: (count: number) => boolean): number =>
  sum(chances.filter((_, index) => test(first + index)));

/** Keeps a chance that is possible but not sure from rounding to exactly 0 or 1. */
export const uncertain = (chance: number): number =>
  Math.min(Math.max(chance, Number.MIN_VALUE), 1 - Number.EPSILON);
