import type { Point, Ref } from '../model/basics';
import type { Mishap } from '../model/harm';
import type { Alteration, Target } from '../model/spell';

/** What every system says of a spell before the dice. */
export interface CommonQuote {
  /** Why this cannot be cast as it stands. */
  problem: string | null;
  /** A digest of the rest. A cast carries it, and is refused if the figures are no longer these. */
  seal: string;
  advice: string[];
  /** As they are found in this scene. */
  targets: Target[];
  /** Where the spell would lie on the map, in map units, and who would be in it. */
  area: { discs: { at: Point; radius: number }[]; inside: Ref[] } | null;
  standing: { id: string; alteration: Alteration; waived: boolean }[];
}

/** What every system says of it after them. */
export interface CommonResult {
  /** What may go wrong with it, filled in as is likely. `atStake` says what a Severe Complication brings. */
  mishap: (Mishap & { atStake: string }) | null;
}
