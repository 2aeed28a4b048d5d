import { z } from 'zod';
import type { DiceInput, NewDice } from '#shared/model/spell';
import { readDice } from '#shared/quantities';

const DiceMode = z.enum(['faces', 'count']);
type DiceMode = z.infer<typeof DiceMode>;

/** The last choice is the default, as a group that counts its own successes does so every time. */
let lastAs = $state<DiceMode>('faces');

export const TypedDice = z.object({ pools: z.record(z.string(), z.string()), as: DiceMode }).nullable();
export type TypedDice = z.infer<typeof TypedDice>;

/** The text that was typed to make a cast's rolls. */
export function typedFor(rolls: NewDice = {}): TypedDice {
  const typed: NonNullable<TypedDice> = { pools: {}, as: 'faces' };
  for (const [pool, roll] of Object.entries(rolls)) {
    if (roll.by === 'faces') typed.pools[pool] = roll.faces.join(' ');
    if (roll.by !== 'count') continue;
    typed.pools[pool] = String(roll.successes);
    typed.as = 'count';
  }
  return Object.keys(typed.pools).length > 0 ? typed : null;
}

/** The dice of one cast as they fell on the table. A pool left empty is rolled by the app. */
export class TableDice {
  /** The text entered for each pool, under the name that its system gives it. */
  readonly pools = $state<Record<string, string>>({});
  /** How the text is read, once there is some. */
  #as = $state<DiceMode | null>(null);

  constructor(typed: TypedDice = null) {
    Object.assign(this.pools, typed?.pools);
    this.#as = typed?.as ?? null;
  }

  // Not derived: this outlives the effect that first asks for it, and a derived value would stop with that.
  get filled(): string[] {
    return Object.keys(this.pools).filter((pool) => this.pools[pool]?.trim());
  }

  get entered(): boolean {
    return this.filled.length > 0;
  }

  get as(): DiceMode {
    return this.#as ?? lastAs;
  }

  set as(value) {
    lastAs = value;
    this.#as = value;
  }

  type(pool: string, text: string): void {
    this.#as = this.as;
    this.pools[pool] = text;
  }

  /** What a draft keeps of them. */
  get typed(): TypedDice {
    return this.entered ? { pools: { ...this.pools }, as: this.as } : null;
  }

  clear(): void {
    for (const pool of Object.keys(this.pools)) this.pools[pool] = '';
    this.#as = null;
  }

  all(): Record<string, DiceInput> {
    return Object.fromEntries(Object.keys(this.pools).map((pool) => [pool, this.read(pool)]));
  }

  read(pool: string): DiceInput {
    return readDice(this.pools[pool] ?? '', this.as);
  }
}
