import { number } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import type { NormalityRules } from '#shared/model/normality';
import { refuse } from '#shared/result';
import { DAY } from '#shared/time';

/** A 5 or a 6 is a success. */
export const HIT = 5;

interface Working {
  things: number;
  foci: number;
  supernal: number;
  extraWords: number;
  dispel: boolean;
  /** `null` unless the spell is delayed. */
  conditions: number | null;
  ongoing: number;
  alteredThings: number;
  alteredDice: number;
}

export interface Pools {
  /** The things once altered, before any doubling. */
  things: number;
  ongoingDice: number;
  dispelDice: number;
  castingDice: number;
  normalityDice: number;
}

/** Ruling, switch `partDays`: a spell counts one thing for each day begun, and none if it is instant. */
export const daysCounted = (rules: NormalityRules, seconds: number): number =>
  (rules.normality.partDays === 'free' ? Math.floor : Math.ceil)(seconds / DAY);

const WORD_DICE = 2;

/** A Word has two supernal foci, and each further Word takes the place of one. */
export const usualSupernal = (words: { supernal: string[] }[]): string[] =>
  words[0]?.supernal.slice(0, Math.max(0, WORD_DICE - (words.length - 1))) ?? [];

export function pools(rules: NormalityRules, spell: Working): Pools {
  const dispelDice = spell.dispel ? rules.normality.dispelDice : 0;
  // Ruling: a delayed spell's conditions are its only foci.
  const foci = spell.conditions ?? spell.foci + spell.supernal + spell.extraWords + dispelDice;
  const things = Math.max(0, spell.things + spell.alteredThings);
  const ongoingDice = rules.normality.ongoingOpposes ? spell.ongoing : 0;
  return {
    things,
    ongoingDice,
    dispelDice,
    castingDice: Math.max(0, foci + spell.alteredDice),
    normalityDice: things * (spell.conditions === null ? 1 : 2) + ongoingDice,
  };
}

/** The pools of a spell that can be cast; any other is refused. */
export function castablePools(rules: NormalityRules, spell: Working): Pools {
  const result = pools(rules, spell);
  if (spell.extraWords > WORD_DICE) refuse('A spell has three Magic Words at most.');
  if (spell.supernal + spell.extraWords > WORD_DICE) {
    refuse('Magic Words give two dice at most: each further Word takes the place of a supernal focus.');
  }
  if (spell.conditions === 0) refuse('A delayed spell needs at least one condition.');
  if (result.castingDice === 0) refuse('With no casting dice there is no cast. Use a focus or a Magic Word.');
  const largest = Math.max(result.castingDice, result.normalityDice);
  if (largest > LIMITS.dice)
    refuse(`That is ${number(largest)} dice, and a pool stops at ${number(LIMITS.dice)}.`);
  return result;
}
