/** What version 1 left its folds to work out, and so what a migration has to carry from entry to entry. */
import { z } from 'zod';
import type { Ref } from '#shared/model/basics';
import { validate } from '#shared/validate';
import type { OldTables } from './rules';

export interface OldCharacter {
  maximum: number;
  /** `null` for one who is no magician. */
  beliefs: string[] | null;
  secret: boolean;
}

/** The campaign at one point of its ledger. It is replaced, never changed, so Undo can go back to one. */
export interface Memory {
  rules: OldTables;
  characters: ReadonlyMap<string, OldCharacter>;
  /** The scene that is open, until there is an open cast in it. */
  unshown: Ref | null;
  standing: readonly { id: string; reason: string; amount: number }[];
}

export const oldCharacter = ({ characters }: Memory, id: string): OldCharacter =>
  characters.get(id) ?? { maximum: 0, beliefs: null, secret: false };

export const withCharacter = (memory: Memory, id: string, change: Partial<OldCharacter>): Memory => ({
  ...memory,
  characters: new Map(memory.characters).set(id, { ...oldCharacter(memory, id), ...change }),
});

/** A fact in version 2, the events that its fold used to imply, and the memory after it if that has changed. */
export interface Upgraded {
  fact: object;
  after?: object[];
  memory?: Memory;
}

export interface Place {
  id: string;
  /** The entry that first made this cast, if this one amends it. */
  firstId: string;
  memory: Memory;
  /** An earlier cast, in version 2. */
  castOf(id: string): object | undefined;
}

export type Upgrade = (fact: object, place: Place) => Upgraded;

/**
 * An upgrade that reads the fields in `shape`. It passes every other field on, so that the new schema
 * still refuses one that it does not know.
 */
export function upgrade<Shape extends z.ZodRawShape>(
  shape: Shape,
  work: (fact: z.output<z.ZodObject<Shape, z.core.$loose>>, place: Place) => Upgraded,
): Upgrade {
  const schema = z.compile(z.looseObject(shape));
  return (fact, place) => work(validate(schema, fact), place);
}

export const OldRef = z.looseObject({ id: z.string(), name: z.string() });
