import { z } from 'zod';
import type { Ref, System, Units } from '#shared/model/basics';
import type { Kind } from '#shared/model/ledger';
import type { AnyEntry, AnyFact, Stamp } from '../ledger/entry';
import type { Cast } from './cast';
import type { Character, TableState } from './state';
import type { Wording } from './wording';

/** What a fact that is being replayed may look up beyond the state. */
export interface Replay {
  lastVersionOf(id: string): AnyEntry | undefined;
  castsOf(fact: AnyFact): Cast[];
}

type Replaying<S, F> = (state: S, fact: F, replay: Replay) => F | null;

/** A change to an earlier entry. The ledger is folded again from there. */
export interface Revising {
  id: string;
  changes(entry: AnyEntry): Partial<AnyEntry>;
  keepsFigures?: boolean;
  completes?: boolean;
}

/** Later play that still stands after a correction, but has lost its reason. */
export interface LooseEnd {
  text: string;
  /** What putting it right does, and the version that does it. `null` withdraws the entry. */
  remedy: string;
  version: AnyFact | null;
}

/**
 * One entry's fact as it is stored, and as it counts before and after a correction. Each `state` is the table
 * at the end of that fold.
 */
export interface Comparison<S, F> {
  entryId: string;
  stored: F;
  before: { fact: F; state: S };
  after: { fact: F; state: S };
}

/** A line of a character's story. With no `text` it reads as its fact does. */
export interface Milestone {
  characterId: string;
  text?: string;
  /** The Harm that they took by it. Only the worst of these are told. */
  harm?: number;
}

export interface Behaviour<S, F> {
  kind: Kind;
  system?: System | ((fact: F) => System | undefined);
  isCast?: boolean;
  /** Hidden in the ledger until asked for, and left out of exports. */
  housekeeping?: boolean;
  /** Preparation begins no session, and is in no recap. Housekeeping counts as it too. */
  preparation?: boolean;
  /**
   * It tidies up after play, as XP or healing does. Between sessions it starts no new one, and belongs to the
   * one that ended.
   */
  bookkeeping?: boolean | ((fact: F) => boolean);
  /** It counts as bookkeeping on the evening that a session was ended, and as play after that. */
  afterthought?: boolean;
  /**
   * Whether it rearranges a map, with no one walking in play. A trap that this would set off asks the
   * Director first.
   */
  arranges?(state: S): boolean;
  /** It happens in no one scene, so it is never backstage. */
  everywhere?: boolean | ((fact: F) => boolean);
  /** The scene that it happens in, if that may not be the Director's. */
  sceneId?(fact: F): string;
  /** It is an event that stands even when its entry is corrected or reversed. */
  outlasts?: boolean;
  /** It is shown with the names that things had then, as a renaming must be. */
  keepsNames?: boolean;
  /** It moves a fight on, which may end a spell though the clock stands still. */
  passesTurn?: boolean;
  /** The ids of those whom it concerns, for the ledger's filter. */
  concerns?(fact: F): (string | null)[];
  /** Bookkeeping only: nothing is decided here, so a changed rule never rewrites the past. */
  fold(state: S, fact: F, stamp: Stamp): void;
  /**
   * How the fact counts once an earlier cast has been corrected. A function returns it with the corrected
   * table's figures, or `null` if it is now moot. `unaffected` means that no correction can change it.
   * `timed` means that it falls due by the clock, and so is worked out again.
   */
  replay: 'unaffected' | 'timed' | Replaying<S, F>;
  looseEnd?(comparison: Comparison<S, F>): LooseEnd | null;
  revises?(fact: F): Revising[];
  /** What it hides or shows. That holds even when the entry is withdrawn or moot. */
  secrets?(fact: F, entryId: string): { id: string; secret: boolean }[];
  /** The earlier entry whose figures it changes. */
  corrects?(fact: F): string;
  /** The earlier entry whose text it changes. */
  edits?(fact: F): string;
  /** Those who do it, or to whom it is done. It is told only if one of them is not hidden. */
  subjects?(fact: F, state: S): string[] | undefined;
  /** The characters whose players are told, if not the whole table. A secret has an empty list. */
  onlyFor?(fact: F, state: S): string[] | undefined;
  /** The ids of everything that has a part in it. When it is told, the players meet those things. */
  involves?(fact: F, entryId: string, state: S): (string | null)[];
  /**
   * The ids of what else it changes. When it is told, the players' view of these and of its subjects is
   * brought up to date.
   */
  changes?(fact: F): string[];
  /**
   * The only fields of its subjects that the players learn from it. Their other fields stay as they were last
   * seen.
   */
  showsOnly?(fact: F, seen: Character): Partial<Character>;
  /** The part of its fold that comes after the players have seen its entry. */
  onceSeen?(state: S, fact: F): void;
  milestones?(fact: F): Milestone[];
  describe(fact: F, units: Units): Wording;
}

type Schema<T extends string, Shape extends z.ZodRawShape> = z.ZodObject<
  { type: z.ZodLiteral<T> } & Shape,
  z.core.$strict
>;

interface FactKind<S, T extends string, Shape extends z.ZodRawShape> extends Behaviour<
  S,
  z.output<Schema<T, Shape>>
> {
  type: T;
  schema: Schema<T, Shape>;
}

/** The facts of some kinds. */
export type FactsOf<Kinds extends { schema: z.ZodType }[]> = z.output<Kinds[number]['schema']>;

/** Makes `fact` for a feature whose folds need the state `S`. */
export const factFor =
  <S extends TableState>() =>
  <T extends string, Shape extends z.ZodRawShape>(
    type: T,
    shape: Shape,
    behaviour: Behaviour<S, z.output<Schema<T, Shape>>>,
  ): FactKind<S, T, Shape> => ({
    ...behaviour,
    type,
    schema: z.strictObject({ type: z.literal(type), ...shape }) as Schema<T, Shape>,
  });

/** One kind of fact: what it records, what it does to the state, and how it reads. The players get none of it unless `players/` tells it. */
export const fact = factFor<TableState>();

export const isPlay = ({
  housekeeping,
  preparation,
}: {
  housekeeping?: boolean;
  preparation?: boolean;
}): boolean => !housekeeping && !preparation;

/** For a trait that some facts of a kind have, and others not. */
export const holdsFor = <F>(trait: boolean | ((fact: F) => boolean) | undefined, fact: F): boolean =>
  typeof trait === 'function' ? trait(fact) : !!trait;

/** For a fact about one character's sheet. */
export const ON_A_SHEET = {
  kind: 'character',
  bookkeeping: true,
  concerns: ({ character }: { character: Ref }): string[] => [character.id],
  subjects: ({ character }: { character: Ref }): string[] => [character.id],
} as const;

/** For a fact that belongs in its character's story. */
export const A_MILESTONE = {
  milestones: ({ character }: { character: Ref }): Milestone[] => [{ characterId: character.id }],
};

/** For preparation and tidying, which is no part of the story. */
export const CHORE = { kind: 'setup', housekeeping: true } as const;

/** For a chore that belongs to no one scene. */
export const TABLE_CHORE = { ...CHORE, everywhere: true } as const;

/** For a fact that the Director can mark secret. */
export const MAY_BE_SECRET = {
  onlyFor: ({ secret }: { secret: boolean }): string[] | undefined => (secret ? [] : undefined),
};

/** For a fact that may leave someone in a zone who did not walk into it. */
export const ARRANGES = { arranges: (): boolean => true };

/** For a fact that the ledger itself acts on, before it folds anything. */
export const NO_FOLD = (): void => undefined;
