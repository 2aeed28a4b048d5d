import type { System } from './model/basics';

export const CREDITS: Record<System, string> = {
  wellspring: 'Wellspring magic is from Einfelst Wilds.',
  normality: 'Normality magic is from Thaumaturgy, an extension of Beasts in The Night.',
};

export const STAND_IN_NOTICE = 'Stand-in figures and Rulings are Grimoire’s own, or the Director’s.';
