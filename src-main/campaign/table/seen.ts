/** The record of what the players have seen. Only a told entry adds to it, and all that the players are shown comes from it. */
import type { Point } from '#shared/model/basics';
import type { Character, Prop, Scene, Spell } from './things';

/** A stretch of the ledger in which a viewer knew a thing, by the places of its entries. */
export type Acquaintance = Readonly<{
  from: number;
  /** `Infinity` until it is hidden. */
  until: number;
  hasFigures: boolean;
  isInParty: boolean;
  earlier?: Acquaintance;
}>;

/** A thing as it was when a told entry last showed it. It has one of `character`, `prop`, `scene` and `spell`. */
export type Sight = Readonly<{
  id: string;
  /** The place of that entry. For a scene, of the one that put it on stage. */
  place: number;
  /** The scene that it was in, and where. */
  sceneId?: string;
  at?: Point;
  isFallen?: boolean;
  character?: Character;
  /** Each system's part of the character, in the order of `ALL_SYSTEMS`. */
  parts?: object[];
  prop?: Prop;
  /** The distances that were typed, by character. */
  distances?: Map<string, number>;
  scene?: Pick<Scene, 'image' | 'scale' | 'fight'>;
  spell?: Spell;
}>;

/** What one viewer has seen. Its values never change, so copies share them. */
export interface Seen {
  met: Map<string, Acquaintance>;
  /** The name under which the viewer met each thing, or the last one learned since. */
  names: Map<string, string>;
  sights: Map<string, Sight>;
}

export interface Witnessed {
  /** The place of the latest entry among the live ones. */
  place: number;
  table: Seen;
  /** What one player knows beyond the table, by their character. */
  players: Map<string, Seen>;
  /** The spells that were told at their firing, each with the place of the entry that told it. */
  firings: Map<string, number>;
  /** The scene that the table last saw on stage. */
  stageId: string | undefined;
  /** The stage was changed behind the curtain, and has not been looked at since. */
  isCurtained: boolean;
  /** What the latest entry showed. */
  latest: Sight[];
}

type WithSeen = { seen: Witnessed };

export const nothingSeen = (): Seen => ({ met: new Map(), names: new Map(), sights: new Map() });

export const nothingWitnessed = (): Witnessed => ({
  place: -1,
  table: nothingSeen(),
  players: new Map(),
  firings: new Map(),
  stageId: undefined,
  isCurtained: false,
  latest: [],
});

const copySeen = ({ met, names, sights }: Seen): Seen => ({
  met: new Map(met),
  names: new Map(names),
  sights: new Map(sights),
});

export const copyWitnessed = (seen: Witnessed): Witnessed => ({
  ...seen,
  firings: new Map(seen.firings),
  table: copySeen(seen.table),
  players: new Map([...seen.players].map(([id, own]) => [id, copySeen(own)])),
});

export const allViewers = ({ seen }: WithSeen): Seen[] => [seen.table, ...seen.players.values()];

/** Met, and not hidden since. */
export const isKnownIn = ({ met }: Seen, id: string): boolean => met.get(id)?.until === Infinity;

export const isKnown = ({ seen }: WithSeen, id: string): boolean => isKnownIn(seen.table, id);

/** Whether a thing was seen in this scene since the scene last came on stage. */
export const isSeenIn = (
  { seen }: WithSeen,
  sight: Sight | undefined,
  sceneId: string | undefined,
): boolean =>
  sceneId !== undefined &&
  sight?.sceneId === sceneId &&
  sight.place >= (seen.table.sights.get(sceneId)?.place ?? Infinity);

/** Whether the players know a thing, and last saw it in the scene on stage. */
export function isPresent(state: WithSeen, id: string): boolean {
  const { table, stageId } = state.seen;
  return isSeenIn(state, table.sights.get(id), stageId) && isKnownIn(table, id);
}

/** The viewers of whom something holds, as an entry's `onlyFor`. */
function onlyFor({ seen }: WithSeen, holds: (viewer: Seen) => boolean): string[] | undefined {
  if (holds(seen.table)) return undefined;
  return [...seen.players].flatMap(([characterId, own]) => (holds(own) ? characterId : []));
}

export const onlyForThoseWhoKnow = (state: WithSeen, id: string): string[] | undefined =>
  onlyFor(state, (viewer) => isKnownIn(viewer, id));

export const onlyForThoseWhoSawItFire = (state: WithSeen, id: string): string[] | undefined =>
  onlyFor(state, (viewer) => isKnownIn(viewer, id) && viewer.sights.get(id)?.spell?.status !== 'waiting');

/** Takes a thing out of the record, as if it had never been met. The players of `keptBy` keep what they alone know. */
export function forget(state: WithSeen, id: string, keptBy: string[] = []): void {
  const keepers = keptBy.map((characterId) => state.seen.players.get(characterId));
  const others = allViewers(state).filter((viewer) => !keepers.includes(viewer));
  for (const { met, names, sights } of others) {
    met.delete(id);
    names.delete(id);
    sights.delete(id);
  }
}

/** The name that the players have for something, if that is not its own. */
export function aliasOf({ seen }: WithSeen, { id, name }: { id: string; name: string }): string | null {
  const known = seen.table.names.get(id) ?? name;
  return known === name ? null : known;
}
