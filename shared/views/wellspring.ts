import type { Ref } from '../model/basics';
import type { HarmMark } from '../model/harm';
import type { Outcome } from '../model/spell';
import type { Category, Hindrance, SourceSheet, StartingWords } from '../model/wellspring';
import type { Reach } from './map';
import type { Share } from './offer';
import type { CommonQuote, CommonResult } from './quote';

export interface WellspringCard {
  thaums: number;
  maximum: number;
  slippage: number;
  /** Those that last. */
  hindrances: Hindrance[];
}

export interface CasterView extends WellspringCard {
  /** What spending XP now would add to the Wellspring maximum. */
  growth: number;
  /** Their Cast test as they stand, and its chance of a success. */
  test: { dice: number; working: string; chance: number };
}

export interface SourceView extends SourceSheet {
  id: string;
  left: number;
  out: boolean;
  secret: boolean;
  refillsAt: number | null;
  fadesAt: number | null;
}

export interface WellspringView {
  sources: SourceView[];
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
  alterations: number;
  dice: number;
}

export interface WellspringQuote extends CommonQuote {
  system: 'wellspring';
  words: string;
  /** The kinds of Word that are neither spoken nor left out on purpose. */
  missing: Category[];
  suggestions: { presetId: string; why: string }[];
  /** `null` while a target is not on the map and no distance is given. */
  feet: number | null;
  feetFromMap: boolean;
  price: Price;
  cost: number | null;
  sources: (Reach & { draw: number })[];
  /** Those inside its Size who are not its targets. */
  inside: Ref[];
  /** The Sources that are named, and are not in this scene. */
  absent: Ref[];
  payment: { before: number; paid: number; overdraw: number };
  backlash: { harm: number; chance: number };
  pool: { dice: number; working: string };
  odds: Record<Outcome, number>;
}

export interface WellspringResult extends CommonResult {
  system: 'wellspring';
  rolled: Outcome;
  outcome: Outcome;
  harm: number;
  placed: HarmMark[];
  /** The caster's Harm and its causes, in words; empty if there was none. */
  slippage: string;
  cost: number;
  paid: Share[];
  /** Whoever stood inside its Size. */
  inside: Ref[];
}

/** Starting Words, and which of them may still be rolled again. */
export interface WordRoll {
  words: StartingWords;
  rerollable: string[];
}
