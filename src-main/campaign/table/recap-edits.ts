/** The Director's edits of the recaps. They are stored by entry, as a session's number can change. */

export interface Rewording {
  /** The entry that made it. */
  id: string;
  text: string;
  /** The beats that it stands for. */
  keys: string[];
  /** Everyone whom the line named. If one is taken back from the players, they lose the rewording too. */
  namedIds: string[];
  /** A digest of the line as Grimoire worded it then. */
  was: string;
}

/**
 * A field that is unset is left to Grimoire. In the Director's version it follows the players' version first.
 */
export type BeatEdit = Readonly<{ shown?: boolean; leads?: boolean; rewording?: Rewording | null }>;

export type AddedLine = Readonly<{ id: string; text: string; players: boolean }>;

/** Each beat has an edit of its own in each version. */
export const editKey = (key: string, players: boolean): string =>
  `${players ? 'players' : 'director'} ${key}`;
