import { thaums } from '#shared/format';
import type { Rules } from '#shared/model/rules';
import { refuse } from '#shared/result';
import { sum } from '../numbers';

/** What is left, less 1 for each `falloff` feet. Ruling: only full steps count. Whole hundredths keep it exact. */
export function reach(left: number, feet: number, falloff: number | null): number {
  if (falloff === null) return left;
  return Math.max(0, left - Math.floor(Math.round(feet * 100) / Math.round(falloff * 100)));
}

export interface Offer {
  name: string;
  held: number;
  reach: number;
}

export interface Tap extends Offer {
  draw: number;
}

export interface Payment {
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
export const backlash = (rules: Rules, taps: { held: number; draw: number }[]): number =>
  sum(taps.map(({ held, draw }) => (draw > 0 && rules.wellspring.backlash === 'wholeSource' ? held : draw)));

function take<T extends Offer>(offers: T[], from: T[], wanted: number): (T & Tap)[] {
  const draws = new Map<T, number>();
  for (const offer of [...from].sort((a, b) => b.reach - a.reach)) {
    const draw = Math.min(offer.reach, wanted);
    draws.set(offer, draw);
    wanted -= draw;
  }
  return offers.map((offer) => ({ ...offer, draw: draws.get(offer) ?? 0 }));
}

/** For each amount up to `wanted` that some Sources can cover, the set of them that holds the least. */
function smallestSets<T extends Offer>(
  offers: T[],
  wanted: number,
): Map<number, { held: number; from: T[] }> {
  const best = new Map([[0, { held: 0, from: [] as T[] }]]);
  for (const offer of offers.filter(({ reach }) => reach > 0)) {
    for (const [covered, set] of [...best]) {
      const next = Math.min(wanted, covered + offer.reach);
      const held = set.held + offer.held;
      if (held < (best.get(next)?.held ?? Infinity)) best.set(next, { held, from: [...set.from, offer] });
    }
  }
  return best;
}

/** The draw that spares the Wellspring most. */
export function sparingDraw<T extends Offer>(rules: Rules, offers: T[], cost: number): (T & Tap)[] {
  if (rules.wellspring.backlash === 'drawn') return take(offers, offers, cost);
  const sets = smallestSets(offers, cost);
  return take(offers, sets.get(Math.max(...sets.keys()))?.from ?? [], cost);
}

/** The draw with the least expected Harm, and among equals the least at stake. */
export function safestDraw<T extends Offer>(
  rules: Rules,
  offers: T[],
  shortfall: number,
  severeChance: number,
): (T & Tap)[] {
  if (rules.wellspring.backlash === 'drawn') return take(offers, offers, shortfall);
  const [safest] = [...smallestSets(offers, shortfall)]
    .map(([covered, set]) => ({ ...set, harm: shortfall - covered + severeChance * set.held }))
    .sort((a, b) => a.harm - b.harm || a.held - b.held);
  return take(offers, safest?.from ?? [], shortfall);
}
