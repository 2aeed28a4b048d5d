/** A spell put to the players before the dice. It is in parts, so that each screen can lay it out in its own way. */
import type { Detail } from './ledger';
import type { PlanGrid } from './plan';

/** One part of a price, such as Size 2 (Person). */
export interface PricePart {
  /** Set on the parts that a screen may treat differently from the rest. */
  key?: 'distance' | 'alterations';
  label: string;
  /** As it is written: 2, −1 or unpriced. */
  amount: string;
  note: string;
}

/** A share of the payment, or in Normality the casting dice. */
export interface Share {
  from: 'source' | 'wellspring' | 'overdraw' | 'foci';
  text: string;
  note: string;
}

/** The colour of each share, the same on every screen. */
export const SHARE_TONES: Record<Share['from'], string> = {
  source: 'fire',
  wellspring: 'well',
  overdraw: 'bad',
  foci: 'normality',
};

/** All that a player decides on: the price, the odds and the risks. A text that does not apply is empty. */
export interface OfferTerms {
  /** "4 Thaums", or "2 against 3". */
  price: string;
  /** Says that the Director fixed the price, and what the tables make it. */
  fixed: string;
  working: PricePart[];
  alterations: string[];
  payment: Share[];
  position: string;
  /** The chance that it works, and the rest of the odds. */
  odds: { success: string; note: string };
  risks: string;
  /** What few spells have, such as conditions. */
  details: Detail[];
  /** Empty when nothing is at stake. */
  worstCase: string[];
}

export interface OfferedSpell {
  title: string;
  targets: string;
  effect: string;
  terms: OfferTerms;
}

export interface OfferedPlan {
  title: string;
  summary: Detail[];
  grid: PlanGrid;
}

export type Offer = (OfferedSpell | OfferedPlan) & { caster: string; isOutdated: boolean };

/** What the Director's screen is told of an offer. */
export interface OfferStatus {
  title: string;
  casterId: string;
  isSecret: boolean;
  isOnWindow: boolean;
  /** The Director is changing the spell, so the players are shown that the offer is out of date. */
  isHeld: boolean;
  /** The player tried to cast the spell after untold play had changed its terms. */
  isOvertaken: boolean;
  /** Whether the terms are out of date. Unlike the players' `isOutdated`, this counts untold changes too. */
  isOutdated: boolean;
}
