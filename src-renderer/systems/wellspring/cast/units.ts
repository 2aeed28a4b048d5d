import type { AlterationUnits } from '../../../cast/model/system';

export const ALTERATION_UNITS: AlterationUnits = [
  ['thaums', 'Thaums'],
  ['dice', 'Dice'],
];
