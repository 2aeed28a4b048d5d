import type { Ref } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import type { SpellDraft } from '#shared/model/systems';
import type { OfferedSpell } from '#shared/views/offer';
import type { State } from '../systems';
import type { Moment } from '../table/moment';
import type { Character, Prop } from '../table/state';
import type { Asking } from './asking';
import type { Knowledge } from './knowledge';
import type { Tellers } from './tellers';

/** The true figures of an offered spell, before anything is hidden from the players. */
export interface OfferFigures {
  /** Those that only its system understands. They are handed back to that system's `offer`. */
  own: object;
  /** What the spell draws on, such as Sources. */
  uses: Ref[];
  /** The spell's width in feet. */
  across: number;
}

/** What `players/` needs of each magic system. */
export interface SystemProjection {
  tellers: Tellers;
  asking: Asking;
  /**
   * Fills in the system's part of `shown`, a character with known figures, and of `to`, the players' state.
   * `part` is what `MagicSystem.sight` recorded when the character was last seen.
   */
  character(
    seen: { character: Character; part: object },
    to: State,
    shown: Character,
    known: Knowledge,
  ): void;
  /** The system's fields of a prop, or `null` if the prop is not one of this system's. */
  prop(prop: Prop, known: Knowledge): object | null;
  /** A spell that was cast or written in `known.entry`, cut down to what the players know. */
  spell(declared: Declaration, known: Knowledge): Declaration;
  offerFigures(now: Moment<State>, draft: SpellDraft): OfferFigures;
  /** Puts `OfferFigures.own` into words, with the players' names for things. */
  offer(figures: object, caster: Ref, known: Knowledge): OfferedSpell;
  /**
   * The spell, remade so that it can be planned in the players' state: its amounts are true, and it has no
   * text.
   */
  planned(now: Moment<State>, draft: SpellDraft, known: Knowledge): SpellDraft;
}
