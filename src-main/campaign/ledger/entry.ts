/** What the engine knows of an entry. What its fact means is the model's business. */
export interface Stamp {
  id: string;
  /** The real time. */
  at: string;
  /** The game clock before the entry. */
  clock: number;
  /** The number that its session had when no two had been joined. */
  session: number;
  /** Set on what was done between sessions, and began none. Bookkeeping belongs to the one that had ended. */
  between?: 'preparation' | 'bookkeeping';
  /** Set in a fight. */
  round?: number;
  /** The scene that it was made in, if the players were not watching that. */
  backstage?: string;
  proposedBy?: string;
}

export interface AnyFact {
  type: string;
}

export interface AnyEntry extends Stamp {
  fact: AnyFact;
  /** Facts that followed by themselves, and are undone with the entry. */
  after?: AnyFact[];
  /**
   * Never stored. An entry does nothing once it is `withdrawn` by a later one, or `moot` because a correction has
   * taken its subject away.
   */
  inert?: 'withdrawn' | 'moot';
}

/** Undo and redo, the two facts that the engine acts on itself. */
export const isStep = (fact: AnyFact): fact is { type: 'undo' | 'redo'; entryId: string } =>
  fact.type === 'undo' || fact.type === 'redo';

/** Where in the ledger an entry is being played. */
export interface Playing<E> {
  /** It lies between an entry and that entry's last revision, so it was decided on a table that has since changed. */
  isReplay: boolean;
  lastVersionOf(id: string): E | undefined;
}

/** All that the engine is given: the entries that there can be, and the state that they fold to. */
export interface Model<S, E extends AnyEntry> {
  empty(): S;
  copy(state: S): S;
  validate(entry: AnyEntry): E;
  isCreation(entry: E): boolean;
  /** The id of the earlier entry that this one revises, if it revises one. */
  revisedId(entry: E): string | undefined;
  /** The version of an entry that a revision makes. */
  revise(entry: E, revision: E): E;
  /** Folds the last version of an entry, and returns it as it counted there. */
  play(state: S, entry: E, playing: Playing<E>): E;
  /** Folds again what `play` returned. */
  fold(state: S, entry: E): void;
  /** Folds an entry that is new, and adds to it what follows by itself. */
  foldNew(state: S, entry: E): void;
}
