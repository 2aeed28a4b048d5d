/** What a player's phone is given, and what the Director is told of the phones. */
import type { Ref, System } from '../model/basics';
import type { Colour } from '../model/look';
import type { MapImage } from '../model/map';
import type { SessionNumber } from '../model/session';
import type { SpellDraft } from '../model/systems';
import type { Wish } from '../model/wish';
import type { PageText } from './book';
import type { Description, Detail, RecapItem } from './ledger';
import type { Aiming, SeenMap } from './map';
import type { OfferedSpell } from './offer';

export interface Choice {
  key: string;
  label: string;
  /** A figure, such as its price or its distance. */
  note: string;
  /** What a Word means, or how someone is doing. */
  meaning?: string;
  /** Its marker on the map. */
  markerId?: string;
  /** For a Source: the most Thaums that it can give. At 0 it is out of reach. */
  most?: number;
}

/** The keys of the questions that code outside a magic system has to find. A system names its other questions freely. */
export const QUESTION_KEYS = { targets: 'targets', feet: 'feet', sources: 'sources', time: 'time' } as const;

/** One thing to decide about a spell. */
export interface Question {
  key: string;
  label: string;
  kind: 'one' | 'many';
  /** A large question has its choices always in view. Any other is a row that opens when tapped. */
  isLarge: boolean;
  /** It is about one casting, as a target is, and so is asked of a spell from the caster's book too. */
  isOccasion: boolean;
  choices: Choice[];
  /** The key of the choice that holds until another is tapped. */
  usual: string | null;
  /** The placeholder of the field, if an answer can be typed. */
  hint?: string;
}

/** How a spell of one system is declared. */
export interface SpellForm {
  system: System;
  name: string;
  questions: Question[];
  takesConditions: boolean;
}

export interface PhoneOffer {
  state: 'offered';
  id: string;
  /** The name of the spell's page in the caster's book, or else the offer's title. */
  name: string;
  spell: OfferedSpell;
  aiming: Aiming;
  /** The offer as taps, from which the player can change it. */
  wish: Wish | null;
  /** The Director is changing it. */
  isHeld: boolean;
  /** The Director is backstage. */
  isWaiting: boolean;
  secret: boolean;
}

/** How far a spell has got between a player and the Director. */
export type Dealing =
  | { state: 'proposed' }
  | { state: 'declined'; word: string }
  | PhoneOffer
  | { state: 'changing' }
  | { state: 'cast'; result: Description };

export interface Haggling {
  dealing: Dealing | null;
  /** Tells the player when the Director did something unexpected with their spell. */
  notice: string;
  /** The last cast of a spell that was made on this phone. */
  spent: { id: string; isUndone: boolean } | null;
  /** What the table is shown of an offer to someone else, in a line. */
  othersOffer: string;
}

export interface SeatFighter {
  name: string;
  colour: Colour | null;
  isInParty: boolean;
  /** This is the phone's own character. */
  isSelf: boolean;
  acted: boolean;
  current: boolean;
  isNext: boolean;
}

export interface SeatView {
  name: string;
  colour: Colour | null;
  /** The character's main figure, such as the Wellspring. `tone` is the CSS class of its colour. */
  meter: { label: string; tone: string; value: number; most: number | null } | null;
  /** Whether the character has fallen, their Harm, and the spells on them, in a line. */
  condition: string;
  /** The scene and the time. */
  where: string;
  /**
   * `isWhole` is false while someone in sight may have a place in the order that the players have yet to
   * learn.
   */
  fight: { round: number; order: SeatFighter[]; isWhole: boolean } | null;
  /** Newest first. */
  latest: Description[];
  /** A fallen character cannot cast. */
  fallen: boolean;
  /** Its picture has no file until a small enough copy is made. `null` in a scene that is played without a map. */
  map: SeenMap | null;
  /** The character's own marker, and what each Source can give it. */
  aiming: Aiming;
  /** How everyone else is doing, and what each Source holds. */
  scene: SheetPart[];
  forms: SpellForm[];
}

export type SeatedView = { state: 'seated' } & Haggling & SeatView;

export type PhoneView =
  | { state: 'lobby'; party: Choice[] }
  | { state: 'waiting'; name: string }
  | { state: 'curtain' }
  | SeatedView;

export interface PhoneQuote {
  /** `null` while it has no price. */
  spell: OfferedSpell | null;
  note: string;
  aiming: Aiming | null;
  /** The keys of the unanswered questions that could still raise the price. */
  lacks: string[];
  precedent: { text: string; effect: string; secret: boolean } | null;
}

export interface PhonePage extends PageText {
  /** The wish that picks this page. `null` for a delayed spell, which only the Director can lay. */
  wish: Wish | null;
}

export interface SheetPart {
  title: string;
  rows: Detail[];
  /** Short tables, which stand side by side. */
  tables?: { title: string; rows: Detail[] }[];
  note?: string;
}

export interface PhoneBook {
  /** The usual spells first. */
  pages: PhonePage[];
  total: number;
  parts: SheetPart[];
}

export interface PhoneStory {
  session: SessionNumber;
  title: string;
  lines: Pick<RecapItem, 'heading' | 'text'>[];
}

/** One of this computer's addresses on a local network. */
export interface LocalAddress {
  address: string;
  adapter: string;
  /** It is a virtual machine's or a VPN's, which a phone is unlikely to reach. */
  isVirtual: boolean;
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
  state: 'proposed' | 'offered' | 'changing' | 'walked';
  /**
   * What the player proposed, if anything. It `isRevision` if it changes a spell that the Director has
   * already seen.
   */
  asked: { id: string; draft: SpellDraft; isOpened: boolean; isRevision: boolean } | null;
}

export interface PhonesStatus {
  invitation: Invitation;
  /** Whether the invitation is on the player window. */
  isShown: boolean;
  /** This computer no longer has the invitation's address. */
  hasMoved: boolean;
  /** The picture on stage, until the Director's page has sent a copy that a phone can hold. */
  wantedPicture: MapImage | null;
  phones: PhoneStatus[];
  proposals: ProposalStatus[];
  /** The offer that a player last cast, which the panel can let go of. */
  accepted: { castId: string; draft: SpellDraft } | null;
}
