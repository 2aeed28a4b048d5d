import type { Category } from '../model/rules';
import type { Alteration, Outcome, Thing } from '../model/spell';
import type { Reach } from './map';

interface Quoted {
  /** Why this cannot be cast as it stands. */
  problem: string | null;
  advice: string[];
  standing: { id: string; alteration: Alteration; waived: boolean }[];
}

export interface Price {
  size: number;
  distance: number | null;
  time: number | null;
  /** What the tables and Alterations make it; `null` past the tables. */
  computed: number | null;
}

export interface TestPool {
  cast: number;
  reason: number;
  knowledge: number;
  harm: number;
  modifier: number;
  dice: number;
}

export interface WellspringQuote extends Quoted {
  system: 'wellspring';
  words: string;
  missing: Category[];
  suggestions: { reason: string; why: string }[];

  feet: number;
  feetFromMap: boolean;
  price: Price;
  cost: number | null;
  sources: (Reach & { draw: number })[];
  payment: { before: number; paid: number; overdraw: number };
  backlash: { harm: number; chance: number };
  pool: TestPool;
  odds: Record<Outcome, number>;
}

export interface NormalityOdds {
  success: number;
  shaken: number;
  meanLingering: number;
  /** The chance of each amount lingering, from 0 up. */
  lingering: number[];
}

export interface NormalityQuote extends Quoted {
  system: 'normality';
  things: Thing[];
  casting: { dice: number; working: string };
  normality: { dice: number; working: string };
  odds: {
    success: number;
    shaken: number;
    meanLingering: number;
    /** The chance that Ongoing Normality ends above half of, and above all of, total SAN. */
    bounds: { half: number; total: number } | null;
    bars: { label: string; chance: number }[];
  } | null;
}

export type Quote = WellspringQuote | NormalityQuote;
