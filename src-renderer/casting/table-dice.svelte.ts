import type { DiceInput, NormalityDraft, Side } from '#shared/model/spell';
import { readDice } from '#shared/typed';

let lastAs: 'faces' | 'count' = 'faces';

/** The dice of one cast as typed from the table. A pool left empty is rolled by the app. */
export class TableDice {
  casting = $state('');
  normality = $state('');
  #as = $state(lastAs);
  readonly entered = $derived(this.casting.trim() !== '' || this.normality.trim() !== '');

  get as(): typeof lastAs {
    return this.#as;
  }

  /** A table that counts its own successes does so every time. */
  set as(value) {
    this.#as = lastAs = value;
  }

  read(pool: 'casting' | 'normality'): DiceInput {
    return readDice(this[pool], this.as);
  }

  side(draft: NormalityDraft, extra: number): Side {
    return { draft, extra, casting: this.read('casting'), normality: this.read('normality') };
  }
}
