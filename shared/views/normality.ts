import type { Ref } from '../model/basics';
import type { Thing } from '../model/normality';
import type { CommonQuote, CommonResult } from './quote';

export interface Focus extends Ref {
  carried: boolean;
}

export interface MagicWord extends Ref {
  supernal: string[];
  definition: string;
  status: 'studying' | 'known' | 'forgotten';
  readyAt: number | null;
}

export interface OngoingNormality {
  consecrated: number;
  lingering: number;
  ongoing: number;
  disposition: number;
  wordsProvokeSan: boolean;
}

export interface NormalityCard extends OngoingNormality {
  san: number | null;
}

export interface MagicianView extends NormalityCard {
  foci: Focus[];
  magicWords: MagicWord[];
  mayCleanse: boolean;
}

export interface SanRoll {
  id: string;
  character: Ref;
  words: Ref[];
}

export interface NormalityView {
  sanRolls: SanRoll[];
}

export interface NormalityQuote extends CommonQuote {
  system: 'normality';
  things: Thing[];
  /** The targets that count as a thing each. */
  living: Ref[];
  /** The things that its duration adds. */
  days: number;
  /** The supernal foci in use. */
  supernal: string[];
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

export interface NormalityResult extends CommonResult {
  system: 'normality';
  /** In the order that they resolve. `tied` is with the one before. */
  sides: {
    caster: Ref;
    rolled: { success: boolean; shaken: boolean };
    success: boolean;
    upshot: string;
    tied: boolean;
    voidable: boolean;
  }[];
}
