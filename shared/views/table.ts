import type { Ref, Setup, System } from '../model/basics';
import type { HarmMark } from '../model/harm';
import type { Look } from '../model/look';
import type { Alteration, ConditionRule, Holder, OnTargets, Scope, Target } from '../model/spell';
import type { Rules, Sheet } from '../model/systems';
import type { Detail, EntryLine, KeptSession } from './ledger';
import type { SceneView } from './map';
import type { HarmQuestion, ResultView } from './result';
import type { SystemViews } from './systems';

/** A character at a glance: all that a party card shows. A system that has nothing to say of them is `null`. */
export type Card = { name: string; role: string; look: Look; harm: HarmMark[]; fallen: boolean } & {
  [N in System]: SystemViews[N]['card'] | null;
};

export type CharacterView = {
  id: string;
  name: string;
  role: string;
  sheet: Sheet;
  retired: boolean;
  fallen: boolean;
  /** Whether they are in the present scene. */
  here: boolean;
  secret: boolean;
  /** The players have not met them, or they are secret. */
  unmet: boolean;
  harm: (HarmMark & { id: string; note: string })[];
  look: Look;
  xp: number;
} & { [N in System]: SystemViews[N]['character'] | null };

export interface ConditionView {
  id: string;
  text: string;
  rule: ConditionRule;
  holds: boolean;
  /** When it holds, who is nearest to meeting it, or why it cannot be met. */
  note: string;
  broken: boolean;
  secret: boolean;
  /** The other spells that wait on it. */
  sharedWith: string[];
}

export interface SpellView extends Ref {
  castId: string;
  maker: Ref;
  secret: boolean;
  effect: string;
}

export interface WaitingView extends SpellView {
  holder: Holder;
  whereabouts: string;
  conditions: ConditionView[];
  met: number;
  /** When it fires, or what it waits for. */
  outlook: string;
  /** Only time holds it back. */
  isTimed: boolean;
  /** `null` for one that was entered as already laid. */
  system: System | null;
}

export interface ActiveView extends SpellView {
  /** Seconds, or `null` for a permanent effect. */
  left: number | null;
  targets: Target[];
  onTargets: OnTargets;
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

export interface Pause {
  left: number;
  sleepers: Ref[];
  /** Days are passing, and the sleep is only part of them. */
  passing: boolean;
  /** The sleep is shorter than a night. */
  nap: boolean;
}

/** A spell that has fired. `by` is a guess at who set it off. */
export interface Firing extends SpellView {
  clock: number;
  by: string;
  harm: HarmQuestion;
  /** Whoever set it off is whom it falls on, as it has no target of its own. */
  isUnaimed: boolean;
}

/** What waits for the Director's word. */
export interface Due {
  firings: Firing[];
  /** Spells whose conditions came to hold though no one walked in, with those who stand in their zones. */
  offers: { id: string; name: string; inside: string[] }[];
  pause: Pause | null;
}

export interface Step {
  id: string;
  label: string;
  isCast: boolean;
  /** It is play that the table could have been told, and was not. */
  isUntold: boolean;
}

export interface TableView extends Setup {
  id: string;
  clock: number;
  session: KeptSession & {
    started: boolean;
    /** The real time, or `null` before any play. */ lastPlayAt: string | null;
  };
  undo: Step | null;
  redo: Step | null;
  characters: CharacterView[];
  scenes: (Ref & { hidden: boolean })[];
  /** The scene that the players see. */
  stage: Ref | null;
  scene: SceneView;
  waiting: WaitingView[];
  active: ActiveView[];
  /** How many no longer wait, or were dispelled. */
  pastSpells: number;
  standing: (StandingAlteration & { secret: boolean })[];
  /** The characters, scenes, props and conditions here that the players have met, under their names for them. */
  knownAs: Ref[];
  /** The cards that the players see out of date, since untold play changed them. */
  staleCards: { id: string; text: string }[];
  /** Something that the players know has just been renamed, and they have not learned of it. */
  newName: (Ref & { entryId: string; knownAs: string }) | null;
  due: Due;
  latest: EntryLine[];
  /** What was put right when an older campaign was opened, until play goes on. */
  righted: string[];
  /** The latest results that wait for an answer, oldest first, and then that of the last cast. */
  results: ResultView[];
  rules: Rules;
  /** The Director's own rules, in prose. */
  ownRules: string;
  magic: { [N in System]: SystemViews[N]['table'] };
}

/** The table just after an entry, and the entries on either side of it. */
export interface PastTable {
  view: TableView;
  line: EntryLine;
  /** What stands in for a map where there is none. */
  listed: Detail[];
  previousId: string | null;
  nextId: string | null;
}
