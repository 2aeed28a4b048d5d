/** How near a typed word is to a known one. */
import leven from 'leven';

export const SAME = 4;
export const BEGUN = 3.5;
const ONE_SLIP = 3;
const FARTHER = 2.5;
/** Words that are nearer than this, on average, are most likely what was meant. */
export const LIKELY = 2;

/** A shorter word is near to too many others. */
const SHORTEST = 3;
const LONG = 6;

/** Whether two letters have changed places, which is one slip of the fingers. */
function isSwap(typed: string, known: string): boolean {
  const at = [...typed].findIndex((letter, index) => letter !== known[index]);
  return typed.slice(0, at) + typed[at + 1] + typed[at] + typed.slice(at + 2) === known;
}

/**
 * From 0, for unlike, to `SAME`. While a word `isBeingTyped`, even its first letter counts as beginning
 * another.
 */
export function nearness(typed: string, known: string, isBeingTyped: boolean): number {
  if (typed === known) return SAME;
  if (/\d/.test(typed + known)) return 0;
  if (known.startsWith(typed) && (isBeingTyped || typed.length >= SHORTEST)) return BEGUN;
  const shorter = Math.min(typed.length, known.length);
  if (shorter < SHORTEST) return 0;
  const slips = leven(typed, known, { maxDistance: 3 });
  if (slips === 1 || (slips === 2 && isSwap(typed, known))) return ONE_SLIP;
  if (slips === 2 && shorter >= LONG) return FARTHER;
  return known.length >= LONG - 1 && typed.startsWith(known) ? FARTHER : 0;
}
