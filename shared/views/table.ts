import type { Ref, Setup, System } from '../model/basics';
import type { HarmMark, Sheet } from '../model/character';
import type { Category, Rules } from '../model/rules';
import type {
  Alteration,
  ConditionRule,
  Holder,
  NormalityRuling,
  Outcome,
  Scope,
  WellspringRuling,
} from '../model/spell';
import type { Detail, Line, SessionSummary } from './ledger';
import type { SceneView } from './map';

export interface Focus extends Ref {
  carried: boolean;
}

export interface MagicWord extends Ref {
  supernal: string[];
  status: 'studying' | 'known' | 'forgotten';
  readyAt: number | null;
}

export interface Standing {
  consecrated: number;
  lingering: number;
  ongoing: number;
  disposition: number;
  wordsProvokeSan: boolean;
}

/** A character at a glance: all that a party card shows. */
export interface Card {
  name: string;
  role: string;
  wellspring: { thaums: number; maximum: number } | null;
  normality: (Standing & { san: number | null }) | null;
  harm: HarmMark[];
  slippage: number;
}

export interface CharacterView extends Card {
  id: string;
  sheet: Sheet;
  retired: boolean;
  secret: boolean;
  harm: (HarmMark & { id: string; note: string })[];
  /** What spending XP now would add to the Wellspring maximum. */
  growth: number;
  foci: Focus[];
  magicWords: MagicWord[];
  mayCleanse: boolean;
  saved: (Ref & { system: System })[];
}

export interface ConditionView {
  id: string;
  text: string;
  rule: ConditionRule;
  holds: boolean;
  /** What it follows, or why it cannot be met. */
  note: string;
  broken: boolean;
  secret: boolean;
  sharedWith: string[];
}

export interface SpellView extends Ref {
  castId: string;
  system: System;
  maker: Ref;
  secret: boolean;
  effect: string;
}

export interface WaitingView extends SpellView {
  holder: Holder;
  whereabouts: string;
  conditions: ConditionView[];
  met: number;
  outlook: string;
}

export interface ActiveView extends SpellView {
  /** Seconds, or `null` for a permanent effect. */
  left: number | null;
}

export interface PastSpell extends SpellView {
  status: string;
  history: Detail[];
}

export interface StandingAlteration {
  id: string;
  alteration: Alteration;
  scope: Scope;
  until: number | null;
}

export interface SanRoll {
  id: string;
  character: Ref;
  words: Ref[];
}

export interface Pause {
  left: number;
  sleepers: Ref[];
}

/** What waits for the Director's word. */
export interface Due {
  firings: (SpellView & { clock: number; by: string })[];
  sanRolls: SanRoll[];
  pause: Pause | null;
}

/** The latest cast, for as long as it can be overruled in place. */
export type LastCast = { line: Line; amends: boolean } & (
  | {
      system: 'wellspring';
      ruling: WellspringRuling;
      rolled: Outcome;

      harm: number;
      placed: HarmMark[];
      target: string;
    }
  | { system: 'normality'; sides: (NormalityRuling & { name: string; taken: number; tied: boolean })[] }
);

export interface Step {
  id: string;
  label: string;
}

export interface TableView extends Setup {
  id: string;
  clock: number;
  session: SessionSummary & { started: boolean };
  undo: Step | null;
  redo: Step | null;
  characters: CharacterView[];
  scenes: Ref[];
  scene: SceneView;
  waiting: WaitingView[];
  active: ActiveView[];
  standing: StandingAlteration[];
  due: Due;
  latest: Line[];
  lastCast: LastCast | null;
  rules: Rules;
}

export interface WordOption {
  word: string;
  /** The spelling that matched, which may be in another tongue. */
  spelling: string;
  category: Category;
  known: boolean;
}
