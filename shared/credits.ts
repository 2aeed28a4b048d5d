import type { System } from './model/basics';

export const GAMES: Record<System, string> = {
  wellspring: 'Einfelst Wilds',
  normality: 'Thaumaturgy, an extension of Beasts in The Night',
};

export const CREDITS: Record<System, string> = {
  wellspring: `Wellspring magic is from ${GAMES.wellspring}.`,
  normality: `Normality magic is from ${GAMES.normality}.`,
};

export const STAND_IN_NOTICE = 'Stand-in figures and Rulings are Grimoire’s own, or the Director’s.';
