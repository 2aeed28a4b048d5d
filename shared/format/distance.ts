/** Distances as text, in feet or metres. */
import type { Units } from '../model/basics';
import { number } from './text';

export const METRES_PER_FOOT = 0.3048;

/** The figure with the fewest decimals that still names the same hundredth of a foot, so no label contradicts a rule. */
export const metres = (feet: number): number =>
  [0, 1, 2, 3]
    .map((decimals) => Number((feet * METRES_PER_FOOT).toFixed(decimals)))
    .find((shown) => Math.round((shown / METRES_PER_FOOT) * 100) === Math.round(feet * 100)) ??
  feet * METRES_PER_FOOT;

/** Metres have no comma, which could not be typed back. */
export const distance = (feet: number, units: Units): string =>
  units === 'ft' ? `${number(feet)} ft` : `${number(metres(feet)).replaceAll(',', '')} m`;

/** Whole feet or tenths of a metre, unless that would put it on the edge of a square, where prices change. */
export function roughDistance(feet: number, units: Units): string {
  const step = units === 'ft' ? 1 : 0.1 / METRES_PER_FOOT;
  const steps = Math.round(feet / step);
  const isOnEdge = steps % (units === 'ft' ? 5 : 15) === 0;
  return distance(isOnEdge ? feet : steps * step, units);
}
