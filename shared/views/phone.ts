/** What a player's phone is given, and what the Director is told of the phones. */
import type { Ref, System } from '../model/basics';
import type { Colour } from '../model/look';
import type { Draft } from '../model/systems';
import type { Wish } from '../model/wish';
import type { Description, Detail } from './ledger';
import type { OfferedSpell } from './offer';

export interface Choice {
  key: string;
  label: string;
  note: string;
}

/** One thing to decide about a spell. */
export interface Question {
  key: string;
  label: string;
  kind: 'one' | 'many';
  /** What makes the spell is always in view. The rest is a row that opens. */
  isLarge: boolean;
  /** It is asked of a spell from the book too. */
  isOccasion: boolean;
  choices: Choice[];
  /** The key of what it is until another is tapped. */
  usual: string | null;
}

/** How a spell of one system is declared. */
export interface SpellForm {
  system: System;
  name: string;
  questions: Question[];
  takesConditions: boolean;
}

/** How far a spell has got between a player and the Director. */
export type Dealing =
  | { state: 'proposed'; title: string }
  | { state: 'declined'; word: string }
  /** `isHeld` while the Director is changing it. `isNew` if it took the place of another. */
  | { state: 'offered'; id: string; spell: OfferedSpell; isHeld: boolean; isNew: boolean; secret: boolean }
  | { state: 'cast'; result: Description };

export interface SeatView {
  name: string;
  colour: Colour | null;
  /** The figure that they spend, or that weighs on them. */
  meter: { label: string; value: number; most: number | null } | null;
  /** All their figures and Harm, in a line. */
  figures: string;
  turn: { round: number; isTheirs: boolean } | null;
  /** They cannot cast until they get up. */
  fallen: boolean;
  forms: SpellForm[];
  spells: Detail[];
}

export type PhoneView =
  | { state: 'lobby'; party: Choice[] }
  | { state: 'waiting'; name: string }
  | { state: 'curtain' }
  | ({ state: 'seated'; dealing: Dealing | null } & SeatView);

export interface PhoneQuote {
  /** `null` while it has no price. */
  spell: OfferedSpell | null;
  note: string;
  precedent: { text: string; effect: string; secret: boolean } | null;
}

export interface PhonePage {
  name: string;
  /** What it is, in a line. */
  text: string;
  /** It names the page. Its picks are as much of the spell as can be tapped, for a player who changes it. */
  wish: Wish;
}

export interface SheetPart {
  title: string;
  rows: Detail[];
}

export interface Invitation {
  /** With the code in it. */
  url: string;
  address: string;
  code: string;
  /** An SVG path on a square of `size` modules. */
  qr: { size: number; path: string };
}

export interface PhoneStatus {
  id: string;
  /** The character that it has, or asks for. */
  character: Ref | null;
  isSeated: boolean;
  isConnected: boolean;
}

export interface ProposalStatus {
  characterId: string;
  state: 'proposed' | 'offered' | 'walked';
  /** `null` for an offer that the player did not ask for. */
  asked: { id: string; draft: Draft } | null;
}

export interface PhonesStatus {
  invitation: Invitation;
  /** Whether the invitation is on the player window. */
  isShown: boolean;
  phones: PhoneStatus[];
  proposals: ProposalStatus[];
  /** The offer that a player last cast, which the panel can let go of. */
  accepted: { castId: string; draft: Draft } | null;
}
