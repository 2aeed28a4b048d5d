import type { Alteration } from '#shared/model/spell';
import type { Draft } from '#shared/model/systems';
import type { Character, TableState } from '../state';
import type { Clause, Line, Phrase } from './line';

/** A magic system's part in saying a spell. */
export interface Grammar<D extends Draft = Draft, S extends TableState = TableState> {
  /** Advice for a line whose start is not understood. */
  howToStart: string;
  isPractisedBy(caster: Character): boolean;
  blank(state: S, caster: Character): D;
  presets(state: S): (Alteration & { id: string })[];
  /** What a one-off Alteration counts, unless it says dice. */
  unit: Alteration['unit'];
  /** The spell's own name at the start of the line, if the system has such names. */
  opening(state: S, caster: Character, line: Line): Phrase<D> | null;
  clauses(state: S, caster: Character): Clause<D>[];
  /** Follows new targets being named. */
  aim(draft: D): void;
  /** Its parts of a written line: before the targets, and after them. */
  write(state: S, draft: D): { opening: string; rest: string[] };
}
