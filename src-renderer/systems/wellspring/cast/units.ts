import type { AlterationUnits } from '../../../cast/fields/units';

export const ALTERATION_UNITS: AlterationUnits = [
  ['thaums', 'Thaums'],
  ['dice', 'Dice'],
];
