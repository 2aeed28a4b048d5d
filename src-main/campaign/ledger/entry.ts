/** What the engine knows of an entry. What its fact means is the model's business. */

export interface Stamp {
  id: string;
  /** The real time. */
  at: string;
  /** The game clock before the entry. */
  clock: number;
  session: number;
  /** Set in a fight. */
  round?: number;
}

export interface AnyFact {
  type: string;
}

export interface AnyEntry extends Stamp {
  fact: AnyFact;
  /** Facts that followed by themselves, and are undone with the entry. */
  after?: AnyFact[];
  /** Only in a migrated campaign: the overruled cast that this one stands in place of. */
  replaces?: string;
}

/** Undo and redo, the two facts that the engine acts on itself. */
export const isStep = (fact: AnyFact): fact is { type: 'undo' | 'redo'; entryId: string } =>
  fact.type === 'undo' || fact.type === 'redo';

/** All that the engine is given: the entries that there can be, and the state that they fold to. */
export interface Model<S, E extends AnyEntry> {
  empty(): S;
  copy(state: S): S;
  validate(entry: AnyEntry): E;
  fold(state: S, entry: E): void;
  /** Folds an entry that is new, and adds to it what follows by itself. */
  settle(state: S, entry: E): void;
  isCreation(entry: E): boolean;
}
