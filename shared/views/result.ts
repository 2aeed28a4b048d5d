/** What follows the dice. */
import type { Ref } from '../model/basics';
import type { SpellHarm, Target } from '../model/spell';
import type { Description } from './ledger';
import type { CastResult } from './systems';

/** Someone who may be harmed or healed. One who `isAimedAt` gets the spell's Harm unless the Director says otherwise. */
export interface HarmRow {
  target: Target;
  isAimedAt: boolean;
}

export interface HarmQuestion {
  rows: HarmRow[];
  /** As it was said, or else as the spell last did it. */
  likely: SpellHarm | null;
}

export interface ResultSide {
  caster: Ref;
  effect: string;
  /** What is on record already: its Harm, and a consequence that was declared with it. */
  recorded: string[];
  harm: HarmQuestion | null;
}

export interface ResultView {
  castId: string;
  /** It waits until it is answered. One that is not open has nothing to ask. */
  isOpen: boolean;
  name: string;
  description: Description;
  sides: ResultSide[];
  /** The system's own part. */
  figures: CastResult;
  /** What lasts of it starts out secret. */
  isSecret: boolean;
}

export interface HarmOutlook {
  /** Such as "2 of 3", or why healing does nothing. */
  note: string;
  /** Whether they fall unless the Director says otherwise. `null` if there is no question of it. */
  falls: boolean | null;
}

export interface Nearby extends Ref {
  /** `null` if either is not on the map. */
  feet: number | null;
  /** On the other side, and on their feet. */
  isOpponent: boolean;
}
