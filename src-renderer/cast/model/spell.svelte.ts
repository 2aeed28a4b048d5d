import { dequal } from 'dequal';
import type { Draft } from '#shared/model/systems';
import { TableDice, type TypedDice } from './table-dice.svelte';

export type Whose = Pick<Draft, 'casterId' | 'system'>;

/** The name of the form that keeps a caster's spell. */
export const spellForm = ({ casterId, system }: Whose): string => `spell ${system} ${casterId}`;

/** What a spell keeps beside its draft. */
export interface Trimmings {
  dice: TypedDice;
  extras: string[];
}

export type KeptSpell = Trimmings & { draft: Draft };

/**
 * One caster's spell as it is being declared. The panel shows one, opposed spells are several, and so are the
 * sides of a cast that is being corrected.
 */
export class Spell<D extends Draft = Draft> {
  draft: D;
  readonly dice: TableDice;
  /** The rare fields that are on the panel, by their labels. One stays when it is emptied, so that nothing jumps. */
  extras: string[];

  constructor(draft: D, { dice = null, extras = [] }: Partial<Trimmings> = {}) {
    this.draft = $state(draft);
    this.dice = new TableDice(dice);
    this.extras = $state(extras);
  }

  get trimmings(): Trimmings {
    return { dice: this.dice.typed, extras: [...this.extras] };
  }

  shows(extra: string): boolean {
    return this.extras.includes(extra);
  }

  show(extra: string): void {
    if (!this.shows(extra)) this.extras.push(extra);
  }

  declares(draft: Draft): boolean {
    return dequal($state.snapshot(this.draft), $state.snapshot(draft));
  }
}
