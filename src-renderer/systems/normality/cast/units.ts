import type { AlterationUnits } from '../../../cast/fields/units';

export const ALTERATION_UNITS: AlterationUnits = [
  ['things', 'Things'],
  ['dice', 'Dice'],
];
