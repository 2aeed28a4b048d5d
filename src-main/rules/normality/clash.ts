import type { NormalityRules } from '#shared/model/normality';
import type { OngoingNormality } from '#shared/views/normality';
import { sum } from '../numbers';
import { chanceOf, successes, uncertain } from '../odds';

interface Clash {
  castingDice: number;
  castingHits: number;
  normalityHits: number;
}

/** Ruling, switch `shakenWhen`. */
const margin = (rules: NormalityRules, { castingDice, castingHits, normalityHits }: Clash): number =>
  normalityHits - (rules.normality.shakenWhen === 'moreThanDice' ? castingDice : castingHits);

/** The spell works on any casting success. Belief is shaken when Normality has more. */
export const verdict = (rules: NormalityRules, clash: Clash): { success: boolean; shaken: boolean } => ({
  success: clash.castingHits > 0,
  shaken: margin(rules, clash) > 0,
});

/** Ruling, switch `lingering`. At least 1 lingers on a shaken caster, also when the Director says that they are. */
export function lingers(rules: NormalityRules, clash: Clash, shaken: boolean): number {
  if (!shaken) return 0;
  return Math.max(
    1,
    rules.normality.lingering === 'allSuccesses' ? clash.normalityHits : margin(rules, clash),
  );
}

/** Ruling: a roll against at least one Normality die replaces what lingered; an unopposed cast leaves it. */
export const lingeringAfter = (before: number, normalityDice: number, taken: number): number =>
  (normalityDice > 0 ? 0 : before) + taken;

/** Whether a cast becomes the cause of what lingers, even if the amount stays the same. */
export const changesLingering = (normalityDice: number, taken: number): boolean =>
  normalityDice > 0 || taken > 0;

/** Both SAN bounds are strict. A character with no SAN on record crosses neither. */
export function ongoingNormality(
  consecrated: number,
  lingering: number,
  san: number | null,
): OngoingNormality {
  const ongoing = consecrated + lingering;
  const bound = san ?? Infinity;
  const disposition = ongoing > bound ? -2 : ongoing > bound / 2 ? -1 : 0;
  return { consecrated, lingering, ongoing, disposition, wordsProvokeSan: ongoing > bound };
}

interface ClashOdds {
  success: number;
  shaken: number;
  meanLingering: number;
  /** The chance of each amount lingering, from 0 up. */
  lingering: number[];
}

export function clashOdds(rules: NormalityRules, castingDice: number, normalityDice: number): ClashOdds {
  const casting = successes(castingDice, 1 / 3);
  const normality = successes(normalityDice, 1 / 3);
  const lingering = new Array<number>(normality.first + normality.chances.length).fill(0);
  casting.chances.forEach((castingChance, c) => {
    normality.chances.forEach((normalityChance, n) => {
      const clash = { castingDice, castingHits: casting.first + c, normalityHits: normality.first + n };
      const amount = lingers(rules, clash, margin(rules, clash) > 0);
      lingering[amount] = (lingering[amount] ?? 0) + castingChance * normalityChance;
    });
  });
  const mayShake = verdict(rules, { castingDice, castingHits: 0, normalityHits: normalityDice }).shaken;
  return {
    success: uncertain(chanceOf(casting, (hits) => hits > 0)),
    shaken: mayShake ? uncertain(sum(lingering.slice(1))) : 0,
    meanLingering: sum(lingering.map((chance, amount) => chance * amount)),
    lingering,
  };
}

/** Initiative goes to whoever takes the most Ongoing Normality. Ties keep their order: the Director breaks them. */
export const byInitiative = <T extends { taken: number }>(sides: T[]): T[] =>
  [...sides].sort((a, b) => b.taken - a.taken);

/** Opposed spells resolve in order, and the Director may void a later one. */
export const mayVoid = (place: number): boolean => place > 0;
