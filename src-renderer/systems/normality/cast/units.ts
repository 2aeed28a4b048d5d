import type { AlterationUnits } from '../../../cast/model/system';

export const ALTERATION_UNITS: AlterationUnits = [
  ['things', 'Things'],
  ['dice', 'Dice'],
];
