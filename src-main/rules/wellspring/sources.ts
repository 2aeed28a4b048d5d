import { thaums } from '#shared/format/text';
import type { WellspringRules } from '#shared/model/wellspring';
import { refuse } from '#shared/result';
import { sum } from '../numbers';

/**
 * The Thaums that reach: what is left, less 1 for each `falloff` feet. Ruling: only full steps count.
 * Distances are rounded to 0.01 ft, so just under half of that is added, lest a full step be rounded short.
 */
export function reach(left: number, feet: number, falloff: number | null): number {
  if (falloff === null) return left;
  return Math.max(0, left - Math.floor((feet + 0.00499) / falloff));
}

export interface Supply {
  name: string;
  held: number;
  reach: number;
}

export interface Tap extends Supply {
  draw: number;
}

interface Payment {
  before: number;
  paid: number;
  overdraw: number;
}

/** Outside Sources pay first, and the Wellspring pays the rest. Ruling: overdraw is counted after outside draws. */
export function pay(cost: number, wellspring: number, taps: Tap[]): Payment {
  for (const { name, reach, draw } of taps) {
    if (draw > reach) refuse(`${name} can give ${thaums(reach)} from there, not ${draw}.`);
  }
  const drawn = sum(taps.map(({ draw }) => draw));
  if (drawn > cost) refuse(`The draws come to ${thaums(drawn)}, but the spell costs only ${cost}.`);
  const paid = Math.min(wellspring, cost - drawn);
  return { before: wellspring, paid, overdraw: cost - drawn - paid };
}

/** The Harm that a Severe Complication would bring. Ruling, switch `backlash`. */
export const backlash = (rules: WellspringRules, taps: { held: number; draw: number }[]): number =>
  sum(taps.map(({ held, draw }) => (draw > 0 && rules.wellspring.backlash === 'wholeSource' ? held : draw)));

/** Draws `wanted` from the Sources in `from`, those that can give most first. The other supplies give 0. */
function take<T extends Supply>(supplies: T[], from: T[], wanted: number): (T & Tap)[] {
  const draws = new Map<T, number>();
  for (const supply of [...from].sort((a, b) => b.reach - a.reach)) {
    const draw = Math.min(supply.reach, wanted);
    draws.set(supply, draw);
    wanted -= draw;
  }
  return supplies.map((supply) => ({ ...supply, draw: draws.get(supply) ?? 0 }));
}

/** For each amount up to `wanted` that some Sources can cover, the set of them that holds the least. */
function smallestSets<T extends Supply>(
  supplies: T[],
  wanted: number,
): Map<number, { held: number; from: T[] }> {
  const best = new Map([[0, { held: 0, from: [] as T[] }]]);
  for (const supply of supplies.filter(({ reach }) => reach > 0)) {
    for (const [covered, set] of [...best]) {
      const next = Math.min(wanted, covered + supply.reach);
      const held = set.held + supply.held;
      if (held < (best.get(next)?.held ?? Infinity)) best.set(next, { held, from: [...set.from, supply] });
    }
  }
  return best;
}

/** The draw that spares the Wellspring most. */
export function sparingDraw<T extends Supply>(
  rules: WellspringRules,
  supplies: T[],
  cost: number,
): (T & Tap)[] {
  if (rules.wellspring.backlash === 'drawn') return take(supplies, supplies, cost);
  const sets = smallestSets(supplies, cost);
  return take(supplies, sets.get(Math.max(...sets.keys()))?.from ?? [], cost);
}

/** The draw with the least expected Harm, and among equals the least at stake. */
export function safestDraw<T extends Supply>(
  rules: WellspringRules,
  supplies: T[],
  shortfall: number,
  severeChance: number,
): (T & Tap)[] {
  if (rules.wellspring.backlash === 'drawn') return take(supplies, supplies, shortfall);
  const [safest] = [...smallestSets(supplies, shortfall)]
    .map(([covered, set]) => ({ ...set, harm: shortfall - covered + severeChance * set.held }))
    .sort((a, b) => a.harm - b.harm || a.held - b.held);
  return take(supplies, safest?.from ?? [], shortfall);
}

/** Stand-in: a fading Source loses a Thaum for each full period. `next` is the time of its next loss. */
export function faded(
  left: number,
  next: number,
  every: number,
  clock: number,
): { left: number; next: number } {
  const periods = Math.max(0, Math.floor((clock - next) / every) + 1);
  return { left: Math.max(0, left - periods), next: next + periods * every };
}
