/** How a `ParsedInput` reads and shows each sort of quantity. */
import { distance } from '#shared/format/distance';
import { number } from '#shared/format/text';
import { exactMoment } from '#shared/format/time';
import { LIMITS } from '#shared/limits';
import type { Units } from '#shared/model/basics';
import { readDistance, readLater, readSpellDuration, readWhole } from '#shared/quantities';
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
export const momentAfter = (now: number): Format<number> => ({
  read: (text) => readLater(text, now),
  show: exactMoment,
});

export const TEXT: Format<string> = { read: (text) => text.trim(), show: (text) => text };

export const NAME: Format<string> = { ...TEXT, read: (text) => text.trim() || refuse('It cannot be empty.') };
