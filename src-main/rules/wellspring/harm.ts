import type { HarmKind, HarmMark } from '#shared/model/harm';
import type { WellspringRules } from '#shared/model/wellspring';

export const CRITICAL = 4;

const freeLevels = (rules: WellspringRules, filled: number[]): number[] =>
  [1, 2, 3].filter(
    (level) => filled.filter((each) => each === level).length < (rules.harm[level - 1]?.slots ?? 0),
  );

/** Fill the highest free level that does not exceed what is left, else the lowest free one; then again. */
export function proposeHarm(
  rules: WellspringRules,
  filled: number[],
  amount: number,
  kind: HarmKind,
): HarmMark[] {
  const levels: number[] = [];
  for (let left = amount; left > 0;) {
    const free = freeLevels(rules, [...filled, ...levels]);
    const level = free.findLast((each) => each <= left) ?? free[0] ?? CRITICAL;
    levels.push(level);
    left = level === CRITICAL ? 0 : left - level;
  }
  return levels.map((level) => ({ level, kind }));
}

/** The Director's own placement. A full row pushes Harm up a row; past the top is a Critical Injury. */
export function placeHarm(rules: WellspringRules, filled: number[], marks: HarmMark[]): HarmMark[] {
  const levels = [...filled];
  return marks.map((mark) => {
    const level = freeLevels(rules, levels).find((each) => each >= mark.level) ?? CRITICAL;
    levels.push(level);
    return { level, kind: mark.kind };
  });
}

/** Ruling: backlash adds to overdraw, and a cast leaves one note however much Harm it brought. */
export function slippage(
  overdraw: number,
  atStake: number,
  severe: boolean,
): { backlash: number; harm: number; noted: boolean } {
  const backlash = severe ? atStake : 0;
  const harm = overdraw + backlash;
  return { backlash, harm, noted: harm > 0 };
}

/** What spending XP adds to the Wellspring maximum. Ruling, switch `slippageGrowth`. */
export const growth = (rules: WellspringRules, notes: number): number =>
  rules.wellspring.slippageGrowth === 'perNote' ? notes : Math.min(1, notes);
