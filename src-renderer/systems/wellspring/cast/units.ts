import type { AlterationUnits } from '../../../declaration/units';

export const ALTERATION_UNITS: AlterationUnits = [
  ['thaums', 'Thaums'],
  ['dice', 'Dice'],
];
