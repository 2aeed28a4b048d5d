import { z } from 'zod';
import { Id, listOf, type Point, type Ref, type Setup, type System } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import type { HarmMark } from '#shared/model/harm';
import type { MapImage, Scale, TokenStance } from '#shared/model/map';
import type { ConditionRule, Holder, OnTargets, Target } from '#shared/model/spell';
import { Sheet, type Rules } from '#shared/model/systems';
import { refuse } from '#shared/result';
import { HOUR } from '#shared/time';
import type { Marker } from '#shared/views/map';
import type { Pause, StandingAlteration } from '#shared/views/table';
import { DEFAULT_RULES } from '../../rules/rulebooks';
import type { AddedLine, BeatEdit } from './recap-edits';

export type Fall = Readonly<{
  entryId: string;
  sceneId: string;
  /** All the Harm that they had then. */
  harm: number;
  bodyId: string | null;
}>;

/** `cause` is the id of the entry that dealt it. `worth` is how much of that Harm it stands for, which a push up a row leaves alone. */
export type Mark = Readonly<HarmMark & { id: string; cause: string; note: string; worth: number }>;

export interface Character extends Sheet {
  id: string;
  retired: boolean;
  harm: Mark[];
  /** How many marks they ever took, which numbers the next. */
  marksTaken: number;
  saved: Map<string, Ref & { declared: Declaration; savedIn: string }>;
}

export interface Scene extends Ref {
  image: MapImage | null;
  scale: Scale;
  /** Where each character and prop stands. */
  places: Map<string, Point>;
  /** Typed distances, by prop and then by character. */
  distances: Map<string, Map<string, number>>;
  /** The non-player characters who are here, though perhaps not on the map. */
  roster: Set<string>;
  notes: string;
  fight: Fight | null;
}

export const Fight = z.strictObject({
  round: z.int().min(1),
  order: listOf(Id),
  actedIds: listOf(Id),
  turnId: Id.nullable(),
  /** Those whose turn someone broke into, the first first. */
  interruptedIds: listOf(Id),
});
export type Fight = z.infer<typeof Fight>;

/** Something in a scene that is no character: a token, or a system's own, which has more fields than these. */
export interface Prop extends Ref {
  role: Exclude<Marker['kind'], 'character'>;
  sceneId: string;
  carrierId: string | null;
  /** The prop that it was copied from with its scene. */
  copyOf?: string;
  stance?: TokenStance;
  /** A token's Harm by the entry that dealt it, and how much it can take. */
  harm?: readonly { cause: string; amount: number }[];
  limit?: number | null;
  notes?: string;
  /** A token that leaves no warm body, such as a skeleton. */
  cold?: boolean;
  /** The one who fell, for as long as it bears their name. */
  bodyOf?: string;
  /** The one who left it here, by falling or by dropping it. */
  leftBy?: string;
}

export type SpellStatus = 'waiting' | 'active' | 'failed' | 'spent' | 'dispelled' | 'cancelled';

export interface SpellBasics {
  name: string;
  maker: Ref;
  effect: string;
  /** 0 is over at once, `null` is permanent. */
  seconds: number | null;
  targets: Target[];
  onTargets: OnTargets;
}

export type Spell = Readonly<SpellBasics> &
  Readonly<{
    id: string;
    status: SpellStatus;
    /** When its duration started, if it has. A delayed spell's starts when it fires. */
    began: number | null;
    until: number | null;
    /** For one that was cast in a fight: its last round, and whose turn in that round ends it. */
    lastRound?: { sceneId: string; round: number; turnId: string };
    delay: { holder: Holder; conditionIds: string[] } | null;
    primed: boolean;
    /** Set while the Director has yet to say whether it fires, with whoever was moved. */
    offer?: { by: Target };
    dispelTries: { characterId: string; day: number }[];
    history: { clock: number; text: string }[];
  }>;

export type Condition = Readonly<{ id: string; name: string; rule: ConditionRule; ticked: boolean }>;

/** `sceneId` is where it was entered. One that was copied with its scene reads as the spell `originalId` does. */
export type Prepared = Readonly<{ makerId: string; things: number; sceneId: string; originalId?: string }>;

/** Lists from the newest back, which are added to without being copied. */
export type Encounter = Readonly<{
  entryId: string;
  spellId: string;
  makerId: string;
  /** Whether this or an earlier one was in the open when it was played. */
  wasEverOpen: boolean;
  earlier?: Encounter;
}>;
export type Bearer = Readonly<{ id: string; earlier?: Bearer }>;

/** What every system shares. A fold changes it in place, and never lets it share a changeable object with an entry. */
export interface TableState extends Setup {
  clock: number;
  /** A session has not begun until `lastPlayAt`, a real time, is set. */
  session: { number: number; started: boolean; lastPlayAt: string | null };
  /** The real time at which each began. */
  sessions: Map<number, string>;
  titles: Map<number, string>;
  /** The recorded numbers of the sessions that were joined to the one before, lowest first. */
  joinedSessions: number[];
  rules: Rules;
  ownRules: string;
  characters: Map<string, Character>;
  scenes: Map<string, Scene>;
  /** The scene that the Director looks at, and the one that was last shown to the players. */
  sceneId: string;
  stageId: string;
  /** The entries that were made off stage and have not been told, each with its scene. */
  backstage: Map<string, string>;
  /** The entry after which each thing first stood on stage, or was revealed. */
  met: Map<string, string>;
  /** The play in which anything else took part. */
  encounters: Map<string, Encounter>;
  /** The name that the players last knew, of whatever has been renamed backstage since. */
  unseenRenames: Map<string, string>;
  /** All that ever bore each name, by the name as it is compared. */
  bearers: Map<string, Bearer>;
  /** By their casts' ids: the secret spells that were shown at their firing, each with the entry that showed it. */
  revealed: Map<string, string>;
  props: Map<string, Prop>;
  /** Where each removed prop was and who carried it, as it stays as secret as they are. */
  removedProps: Map<string, Pick<Prop, 'id' | 'name' | 'sceneId' | 'carrierId' | 'bodyOf' | 'notes'>>;
  /** The characters and tokens that are down. */
  fallen: Map<string, Fall>;
  standing: Map<string, StandingAlteration>;
  /** Waiting and active spells. */
  spells: Map<string, Spell>;
  /** Ended spells that were delayed or dispelled. */
  past: Map<string, Spell>;
  conditions: Map<string, Condition>;
  /** The spells that were entered as already laid, and so have no cast. */
  prepared: Map<string, Prepared>;
  /** Firings that the Director has yet to record, by spell. */
  firings: Map<string, { clock: number; by: Target }>;
  pause: Pause | null;
  /** The ids of all that is secret now, removed things included. */
  secrets: Set<string>;
  /** The present name of all that was ever renamed, removed things included. */
  renames: Map<string, string>;
  /** What a sheet lost because it was mistyped, and what had its wording put right. */
  struckOut: Set<string>;
  reworded: Set<string>;
  /** The Director's edits of the recaps, and their own lines by the entry that each follows. */
  recapEdits: Map<string, BeatEdit>;
  addedLines: Map<string, readonly AddedLine[]>;
}

export const emptyTable = (): TableState => ({
  name: '',
  systems: [],
  units: 'ft',
  clock: 8 * HOUR,
  session: { number: 1, started: false, lastPlayAt: null },
  sessions: new Map(),
  titles: new Map(),
  joinedSessions: [],
  rules: DEFAULT_RULES,
  ownRules: '',
  characters: new Map(),
  scenes: new Map(),
  sceneId: '',
  stageId: '',
  backstage: new Map(),
  met: new Map(),
  encounters: new Map(),
  unseenRenames: new Map(),
  bearers: new Map(),
  revealed: new Map(),
  props: new Map(),
  removedProps: new Map(),
  fallen: new Map(),
  standing: new Map(),
  spells: new Map(),
  past: new Map(),
  conditions: new Map(),
  prepared: new Map(),
  firings: new Map(),
  pause: null,
  secrets: new Set(),
  renames: new Map(),
  struckOut: new Set(),
  reworded: new Set(),
  recapEdits: new Map(),
  addedLines: new Map(),
});

/** The parts that grow with the campaign hold only values that never change, so copies share those. */
export function copyState<S extends TableState>(state: S): S {
  const shared = {
    rules: state.rules,
    sessions: new Map(state.sessions),
    renames: new Map(state.renames),
    past: new Map(state.past),
    fallen: new Map(state.fallen),
    conditions: new Map(state.conditions),
    secrets: new Set(state.secrets),
    backstage: new Map(state.backstage),
    met: new Map(state.met),
    encounters: new Map(state.encounters),
    bearers: new Map(state.bearers),
    revealed: new Map(state.revealed),
    recapEdits: new Map(state.recapEdits),
    addedLines: new Map(state.addedLines),
  };
  const emptied = Object.fromEntries(Object.keys(shared).map((key) => [key, null]));
  return { ...structuredClone({ ...state, ...emptied }), ...shared };
}

/** What an id or a reference names, or a refusal. */
export function need<T>(things: ReadonlyMap<string, T>, which: string | Ref, noun: string): T {
  return things.get(typeof which === 'string' ? which : which.id) ?? missing(which, noun);
}

export const missing = (which: string | Ref, noun: string): never =>
  refuse(
    typeof which === 'string'
      ? `That ${noun} does not exist.`
      : `The ${noun} “${which.name}” does not exist.`,
  );

export const characterOf = (state: TableState, which: string | Ref): Character =>
  need(state.characters, which, 'character');

export const sheetOf = (character: Character): Sheet =>
  Object.fromEntries(Sheet.keyof().options.map((key) => [key, character[key]])) as Sheet;

export const activeCharacters = (state: TableState): Character[] =>
  [...state.characters.values()].filter(({ retired }) => !retired);

/** The party is wherever the Director is looking. */
export function isHere(state: TableState, { id, npc, retired }: Character, scene = sceneOf(state)): boolean {
  const { roster, places } = scene;
  return !retired && (!npc || roster.has(id) || places.has(id));
}

export const sceneOf = (state: TableState, which: string | Ref = state.sceneId): Scene =>
  need(state.scenes, which, 'scene');

export function setSecret(state: TableState, id: string, secret: boolean): void {
  if (secret) state.secrets.add(id);
  else state.secrets.delete(id);
  if (secret) state.revealed.delete(id);
}

/** Marked secret, or carried by someone who is. */
export function isSecret(state: TableState, id: string): boolean {
  const carrierId = state.props.get(id)?.carrierId;
  return state.secrets.has(id) || (!!carrierId && state.secrets.has(carrierId));
}

/** The scene that the players see, if there is one. All that is done in any other is backstage. */
export const stageOf = (state: TableState): Scene | undefined =>
  state.secrets.has(state.stageId) ? undefined : state.scenes.get(state.stageId);

export const isOnStage = (state: TableState, sceneId = state.sceneId): boolean =>
  stageOf(state)?.id === sceneId;

export function needSystem(state: TableState, system: System): void {
  if (!state.systems.includes(system))
    refuse('This campaign does not use that kind of magic. Turn it on in the campaign settings.');
}

export const isDue = (state: TableState, at: number | null): at is number => at !== null && at <= state.clock;
