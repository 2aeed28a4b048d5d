import { list } from '#shared/format/text';
import type { Alteration } from '#shared/model/spell';
import type { SpellDraft } from '#shared/model/systems';
import type { Character, TableState } from '../state';
import type { Clause } from './typed-line';
import { quoted } from './tokens';

/** The values of `Phrase.gives` that more than one clause needs. Each is also its name in "… is said twice". */
export const OPENING = ['the Act', 'the Material', 'the Form'];
export const TARGETS = 'the target';
export const SIZE = 'the Size';
export const DISTANCE = 'the distance';
export const TIME = 'the Time';
export const EFFECT = 'the Effect';

/** One phrase of a written line. It is `plain` unless that would be read as something else. */
export interface Written {
  plain: string;
  exact: string;
  /** Whether it follows the phrase before it with no comma. */
  isJoined?: boolean;
}

/** A magic system's part in saying a spell. */
export interface Grammar<D extends SpellDraft = SpellDraft, S extends TableState = TableState> {
  /** Advice for a line whose start is not understood. */
  howToStart: string;
  /** Whether a spell goes by its Effect, as it has no Words to go by. */
  opensWithEffect: boolean;
  isPractisedBy(caster: Character): boolean;
  blank(state: S, caster: Character): D;
  presets(state: S): (Alteration & { id: string })[];
  /** What a one-off Alteration counts, unless it says dice. */
  unit: Alteration['unit'];
  clauses(state: S, caster: Character): Clause<D>[];
  /** Its parts of a written line: before the targets, and after them. */
  write(state: S, draft: D): { opening: Written | null; rest: (Written | null)[] };
}

export const fixed = (text: string): Written => ({ plain: text, exact: text });

/** A name that stands by itself, or else in quotation marks after its label. */
export const labelled = (label: string, name: string): Written => ({
  plain: name,
  exact: `${label} ${quoted(name)}`,
});

/** A keyword and its names, each of which may have something before it. */
export function listed(keyword: string, items: { before?: string; name: string }[]): Written | null {
  if (items.length === 0) return null;
  return {
    plain: `${keyword} ${list(items.map(({ before = '', name }) => before + name))}`,
    exact: `${keyword} ${items.map(({ before = '', name }) => before + quoted(name)).join(' and ')}`,
  };
}
