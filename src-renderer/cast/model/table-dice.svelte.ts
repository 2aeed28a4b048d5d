import type { DiceInput } from '#shared/model/spell';
import { readDice } from '#shared/quantities';

type Reading = 'faces' | 'count';

let lastAs: Reading = 'faces';

export type TypedDice = { pools: Record<string, string>; as: Reading } | null;

/** The dice of one cast as they fell on the table. A pool left empty is rolled by the app. */
export class TableDice {
  /** The text entered for each pool, under the name that its system gives it. */
  readonly pools = $state<Record<string, string>>({});
  #as = $state(lastAs);

  // Not derived: this outlives the effect that first asks for it, and a derived value would stop with that.
  get entered(): boolean {
    return Object.values(this.pools).some((text) => text.trim() !== '');
  }

  get as(): Reading {
    return this.#as;
  }

  /** A table that counts its own successes does so every time. */
  set as(value) {
    lastAs = value;
    this.#as = value;
  }

  /** For a draft. */
  get typed(): TypedDice {
    return this.entered ? { pools: { ...this.pools }, as: this.as } : null;
  }

  restore(typed: TypedDice | undefined): this {
    this.clear();
    Object.assign(this.pools, typed?.pools);
    this.#as = typed?.as ?? this.#as;
    return this;
  }

  private clear(): void {
    for (const pool of Object.keys(this.pools)) this.pools[pool] = '';
  }

  all(): Record<string, DiceInput> {
    return Object.fromEntries(Object.keys(this.pools).map((pool) => [pool, this.read(pool)]));
  }

  read(pool: string): DiceInput {
    return readDice(this.pools[pool] ?? '', this.as);
  }
}
