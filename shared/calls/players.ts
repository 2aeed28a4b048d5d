/** The calls about what the players know, and about their window. */
import { Id, PlayersSettings, Preferences, Text } from '../model/basics';
import { Box } from '../model/map';
import { SessionNumber } from '../model/session';
import { SpellDraft } from '../model/systems';
import type { PlayersView } from '../views/app';
import type { Untold } from '../views/ledger';
import type { Invitation } from '../views/phone';
import { EntryIds, flag, gives, nothing, of, snapshot } from './schema';

export const playersCommands = {
  /** Hides a thing from now on, or ends that. For an entry it is Take back, or Tell. */
  'secret.set': of({ id: Id, secret: flag }),
  /** Lets the players know a character, a token or a Source that they have not met. It is no longer secret either. */
  'thing.reveal': of({ id: Id }),
  /** The players never met it, and it is hidden. For a scene, its last showing is taken back. */
  'thing.takeBack': of({ id: Id }),
  /** They learn the present name of a thing, a scene or a condition. */
  'name.tell': of({ id: Id }),
  'play.tell': of({ entryIds: EntryIds.min(1) }),
  'play.takeBack': of({ entryId: Id }),
  /** Raising the curtain sends this, if something was placed behind it. */
  'curtain.raise': nothing,
  /** `tellIds` are the entries played there backstage that the players now get. `null` is the party's own open play. */
  'scene.show': of({ sceneId: Id, tellIds: EntryIds.nullable().default(null) }),
};

export const playersQueries = {
  /** What was played in the present session and never told, oldest first. */
  'session.untold': gives<Untold[]>()(nothing),
  /** What was played backstage in a scene since it was last shown, oldest first. */
  'scene.played': gives<Untold[]>()(of({ sceneId: Id })),
};

export const playersServices = {
  'players.open': gives<null>()(nothing),
  /** Puts a spell to the table, and to its caster's phone. A secret one goes to that alone. */
  'players.offer': snapshot(of({ draft: SpellDraft, plan: flag.default(false), openedPage: Text.nullish() })),
  /** Takes an offer back, or with `null` the one on the window. A player's proposal waits again. */
  'players.withdraw': snapshot(of({ casterId: Id.nullable() })),
  /** Marks the offer as out of date for as long as its caster's spell on the panel is another. */
  'players.outdate': snapshot(of({ draft: SpellDraft })),
  /** Shows them what this session opens on. `null` takes it down. */
  'players.previously': snapshot(of({ session: SessionNumber.nullable() })),
  'players.set': snapshot(PlayersSettings.partial()),
  /** What the Director has in view, for a player window that follows. */
  'players.frame': snapshot(of({ sceneId: Id, box: Box })),
  'players.view': gives<{
    view: PlayersView | null;
    preferences: Preferences;
    scale: number;
    invitation: Invitation | null;
  }>()(nothing),
};
