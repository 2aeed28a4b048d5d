/** The Harm track, which every character has whatever their magic. */
import type { HarmKind } from '#shared/model/basics';
import type { HarmMark } from '#shared/model/harm';
import type { Rules } from '#shared/model/systems';

type Track = Pick<Rules, 'harm'>;

export const CRITICAL = 4;

const freeLevels = (rules: Track, filled: number[]): number[] =>
  [1, 2, 3].filter(
    (level) => filled.filter((each) => each === level).length < (rules.harm[level - 1]?.slots ?? 0),
  );

/** Fill the highest free level that does not exceed what is left, else the lowest free one; then again. */
export function proposeHarm(rules: Track, filled: number[], amount: number, kind: HarmKind): HarmMark[] {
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
export function placeHarm(rules: Track, filled: number[], marks: HarmMark[]): HarmMark[] {
  const levels = [...filled];
  return marks.map((mark) => {
    const level = freeLevels(rules, levels).find((each) => each >= mark.level) ?? CRITICAL;
    levels.push(level);
    return { level, kind: mark.kind };
  });
}

/** Whether each of these marks has a slot in its own row. */
export const fitsTrack = (rules: Track, filled: number[], marks: HarmMark[]): boolean =>
  placeHarm(rules, filled, marks).every(({ level }, index) => level === marks[index]?.level);

/** Stand-in: healing by an amount takes off the worst mark that it covers; then again. */
export function marksHealedBy<M extends HarmMark>(marks: M[], amount: number): M[] {
  const healed: M[] = [];
  let left = amount;
  for (const mark of marks.toSorted((a, b) => b.level - a.level)) {
    if (mark.level > left) continue;
    healed.push(mark);
    left -= mark.level;
  }
  return healed;
}
