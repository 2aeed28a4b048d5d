import type { Alteration } from '../model/spell';

/** What every system says of a spell before the dice. */
export interface CommonQuote {
  /** Why this cannot be cast as it stands. */
  problem: string | null;
  /** A digest of the rest. A cast carries it, and is refused if the figures are no longer these. */
  seal: string;
  advice: string[];
  standing: { id: string; alteration: Alteration; waived: boolean }[];
}
