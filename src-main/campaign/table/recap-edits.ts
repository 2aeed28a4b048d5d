/** What the Director has changed in the recaps. It is kept by the entries that a line tells of, never by a session's number. */

export interface Rewording {
  /** The entry that made it. */
  id: string;
  text: string;
  /** The beats that it stands for. */
  keys: string[];
  /** Those whom the line named, so that it can lapse for the players if one is taken back. */
  namedIds: string[];
  /** A digest of the line as Grimoire worded it then. */
  was: string;
}

/** What is unset is left to Grimoire, or in the Director's version to the players'. */
export type BeatEdit = Readonly<{ shown?: boolean; leads?: boolean; rewording?: Rewording | null }>;

export type AddedLine = Readonly<{ id: string; text: string; players: boolean }>;

/** Each beat has an edit of its own in each version. */
export const editKey = (key: string, players: boolean): string =>
  `${players ? 'players' : 'director'} ${key}`;
