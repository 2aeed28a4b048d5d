/** How a `ParsedInput` reads and shows each sort of quantity. */
import { distance, comparable, exactMoment, exactTime, HARM_LEVELS, joined, number } from '#shared/format';
import { LIMITS } from '#shared/limits';
import type { Units } from '#shared/model/basics';
import type { HarmMark } from '#shared/model/harm';
import { readDistance, readLater, readSpellDuration, readTimeOfDay, readWhole } from '#shared/quantities';
import { refuse } from '#shared/result';

export interface Format<T> {
  read(text: string): T;
  show(value: T): string;
}

export const whole = (least = 0, most: number = LIMITS.count): Format<number> => ({
  show: String,
  read(text) {
    const value = readWhole(text);
    return value >= least && value <= most
      ? value
      : refuse(`It must be from ${number(least)} to ${number(most)}.`);
  },
});

export const optional = <T>({ read, show }: Format<T>): Format<T | null> => ({
  read: (text) => (text.trim() ? read(text) : null),
  show: (value) => (value === null ? '' : show(value)),
});

export const distanceIn = (units: Units): Format<number> => ({
  // To the hundredth that the rules read, so that the field never shows another figure than the one used.
  read: (text) => Math.round(readDistance(text, units) * 100) / 100,
  show: (feet) => distance(feet, units),
});
export const spellDuration = (show: (seconds: number | null) => string): Format<number | null> => ({
  read: readSpellDuration,
  show,
});
export const TIME_OF_DAY: Format<number> = { read: readTimeOfDay, show: exactTime };
export const momentAfter = (now: number): Format<number> => ({
  read: (text) => readLater(text, now),
  show: exactMoment,
});

const itemsIn = (text: string): string[] =>
  text
    .split(/[,;\n]/)
    .map((item) => item.trim())
    .filter(Boolean);

export const NAMES: Format<string[]> = { read: itemsIn, show: (names) => names.join(', ') };

/** Harm on a track, as "2 lesser, severe mental". */
export const HARM_MARKS: Format<HarmMark[]> = {
  read: (text) =>
    itemsIn(text).flatMap((item) => {
      const [, count = 1, name, kind] =
        /^(\d)?\s*(\w+)\s*(physical|mental)?\s*(?:harm|injury)?$/.exec(comparable(item)) ?? [];
      const level =
        HARM_LEVELS.findIndex((each) => comparable(each) === name) + 1 ||
        refuse(`“${item}” is not a level of Harm. Try lesser, or 2 moderate mental.`);
      return Array.from(
        { length: Number(count) },
        () => ({ level, kind: kind === 'mental' ? 'mental' : 'physical' }) as const,
      );
    }),
  show: (marks) =>
    marks
      .map(({ level, kind }) => joined([HARM_LEVELS[level - 1], kind === 'mental' && 'Mental'], ' '))
      .join(', '),
};
