import type { AlterationUnits } from '../../../declaration/units';

export const ALTERATION_UNITS: AlterationUnits = [
  ['things', 'Things'],
  ['dice', 'Dice'],
];
