import type { DiceInput } from '#shared/model/spell';
import { readDice } from '#shared/quantities';

let lastAs: 'faces' | 'count' = 'faces';

/** The dice of one cast as they fell on the table. A pool left empty is rolled by the app. */
export class TableDice {
  /** The text entered for each pool, under the name that its system gives it. */
  readonly pools = $state<Record<string, string>>({});
  #as = $state(lastAs);

  // Not derived: this outlives the effect that first asks for it, and a derived value would stop with that.
  get entered(): boolean {
    return Object.values(this.pools).some((text) => text.trim() !== '');
  }

  get as(): typeof lastAs {
    return this.#as;
  }

  /** A table that counts its own successes does so every time. */
  set as(value) {
    lastAs = value;
    this.#as = value;
  }

  clear(): void {
    for (const pool of Object.keys(this.pools)) this.pools[pool] = '';
  }

  all(): Record<string, DiceInput> {
    return Object.fromEntries(Object.keys(this.pools).map((pool) => [pool, this.read(pool)]));
  }

  read(pool: string): DiceInput {
    return readDice(this.pools[pool] ?? '', this.as);
  }
}
