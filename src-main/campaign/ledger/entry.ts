/** What the engine knows of an entry. What its fact means is the model's business. */
import type { RecordedSession } from '#shared/model/session';

export interface Stamp {
  id: string;
  /** The real time. */
  at: string;
  /** The game clock before the entry. */
  clock: number;
  session: RecordedSession;
  /** Set on what was done between sessions, and began none. Bookkeeping belongs to the one that had ended. */
  between?: 'preparation' | 'bookkeeping';
  /** Set in a fight. */
  round?: number;
  /** The scene that it was made in, if the players were not watching that. */
  backstage?: string;
  /** Set unless the whole table was told of it: the characters whose players were, who may be none. */
  onlyFor?: string[];
  /** It was made while the players' screens were blank. */
  curtained?: true;
  /** One command made it together with the entry before it, so one Undo takes both back. */
  along?: true;
  /** It is a cast whose result has questions that the Director has yet to answer. */
  asks?: true;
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
  /** Never stored. What the players had of it before a correction that they were not told of. */
  pinned?: object;
}

export const isUntold = ({ onlyFor }: Pick<Stamp, 'onlyFor'>): boolean => onlyFor?.length === 0;

/** Undo and redo, the two facts that the engine acts on itself. */
export const isStep = (fact: AnyFact): fact is { type: 'undo' | 'redo'; entryId: string } =>
  fact.type === 'undo' || fact.type === 'redo';

/** What one entry does to an earlier one. */
export interface Revision<E> {
  id: string;
  /** From the earlier entry's last version to its next. */
  revise(entry: E): E;
  /** It changes only who is told of the entry, so later play needs no replay. */
  keepsFigures?: boolean;
  /** It fills in what the last version left open. That one was not wrong, so this takes its place among the versions. */
  completes?: boolean;
}

/** What has become of the entries since they were recorded. */
export interface Versions<E> {
  lastVersionOf(id: string): E | undefined;
  /** The versions of each entry that has more than one, oldest first. */
  revised(): E[][];
}

/**
 * Folds the last version of an entry, and returns it as it counted there. A replay lies between some entry and that
 * entry's last revision, so it was decided on a table that has since changed.
 */
export type Player<S, E> = (state: S, entry: E, isReplay: boolean) => E;

/** All that the engine is given: the entries that there can be, and the state that they fold to. */
export interface Model<S, E extends AnyEntry> {
  empty(): S;
  copy(state: S): S;
  validate(entry: AnyEntry): E;
  isCreation(entry: E): boolean;
  revisionsBy(entry: E): Revision<E>[];
  /** The earlier entry whose figures it changes, and so perhaps those of all that came between. */
  correctedBy(entry: E): string | undefined;
  /** What the players have of an entry that has just been folded. */
  pin(state: S, entry: E): object;
  /** For one run through the entries. */
  player(versions: Versions<E>): Player<S, E>;
  /** Folds again what a player returned. */
  fold(state: S, entry: E): void;
  /** Folds an entry that is new, and adds to it what follows by itself. */
  foldNew(state: S, entry: E): void;
}
