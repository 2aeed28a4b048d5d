/** Stand-in: what a caster can afford. */
import { distinct } from '#shared/format/text';
import type { WellspringRules } from '#shared/model/wellspring';
import { price, sizeOf, type Measures } from './cost';

export interface Budget {
  wellspring: number;
  /** All that reaches them from the Sources that they know of. */
  sources: number;
}

export const budgetTotal = ({ wellspring, sources }: Budget): number => wellspring + sources;

/** A Size and a Time, with how many rows each is below the spell's own. */
interface Cut {
  size: WellspringRules['sizes'][number];
  seconds: number | null;
  cost: number;
  smaller: number;
  shorter: number;
}

/**
 * Ways to bring a spell's cost within `most`: the smallest cut of all, then the smallest in Time alone and in
 * Size alone.
 */
export function smallestCuts(rules: WellspringRules, spell: Measures, most: number): Cut[] {
  const own = sizeOf(rules, spell.sizeId);
  const sizes = [
    own,
    ...rules.sizes.filter(({ thaums }) => thaums < own.thaums).sort((a, b) => b.thaums - a.thaums),
  ];
  const times = [
    spell.seconds,
    ...rules.times
      .map(({ seconds }) => seconds)
      .filter((each) => each < (spell.seconds ?? Infinity))
      .reverse(),
  ];
  const cuts = sizes
    .flatMap((size, smaller) =>
      times.map((seconds, shorter) => ({
        size,
        seconds,
        smaller,
        shorter,
        cost: price(rules, { ...spell, sizeId: size.id, seconds }).computed ?? Infinity,
      })),
    )
    .filter(({ cost }) => cost <= most)
    .sort((a, b) => a.smaller + a.shorter - b.smaller - b.shorter || b.cost - a.cost);
  const single = [cuts.find(({ smaller }) => smaller === 0), cuts.find(({ shorter }) => shorter === 0)];
  return distinct([cuts[0], ...single].filter((cut) => cut !== undefined));
}
