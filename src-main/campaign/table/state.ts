import type { Ref, Setup, System } from '#shared/model/basics';
import type { Declaration } from '#shared/model/declaration';
import type { RecordedSession, SessionNumber } from '#shared/model/session';
import type { Target } from '#shared/model/spell';
import { Sheet, type Rules } from '#shared/model/systems';
import { refuse } from '#shared/result';
import { HOUR } from '#shared/time';
import type { Pause, StandingAlteration } from '#shared/views/table';
import { DEFAULT_RULES } from '../../rules/rule-sets';
import type { AddedLine, BeatEdit } from './recap-edits';
import { copyWitnessed, nothingWitnessed, type Witnessed } from './seen';
import type { Character, Condition, Fall, Prepared, Prop, Scene, Spell, TrailPoint } from './things';

export * from './things';

/** What every system shares. A fold changes it in place, and never lets it share a changeable object with an entry. */
export interface TableState extends Setup {
  clock: number;
  session: {
    number: SessionNumber;
    started: boolean;
    /** The real time of its latest play. It has not begun until there is one. */
    lastPlayAt: string | null;
    /** The real time at which the Director ended the session before it. */
    lastEndedAt?: string;
  };
  /** The real time at which each began. */
  sessions: Map<SessionNumber, string>;
  titles: Map<SessionNumber, string>;
  /** The recorded numbers of the sessions that were joined to the one before, lowest first. */
  joinedSessions: RecordedSession[];
  rules: Rules;
  ownRules: string;
  characters: Map<string, Character>;
  scenes: Map<string, Scene>;
  /** The scene that the Director looks at, and the one that was last shown to the players. */
  sceneId: string;
  stageId: string;
  seen: Witnessed;
  /** The entry of each character's latest cast. */
  lastCasts: Map<string, string>;
  /** The casts whose results are open. */
  results: Set<string>;
  /** The pages that are written in, for the rules to know which of their rows are in use. */
  written: Map<string, { character: Ref; name: string; declared: Declaration }>;
  /** The latest point of each charted figure, by character and system. */
  trails: Map<string, TrailPoint>;
  props: Map<string, Prop>;
  /** By scene or carrier: the props that were ever put there, so that showing a scene need not search them all. */
  homes: Map<string, Set<string>>;
  /** Props that were removed. Their scene and carrier still decide whether they are secret. */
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
  /** Firings that the Director has yet to record, by spell, with those who stood in its zones. */
  firings: Map<string, { clock: number; by: Target; inside: Ref[] }>;
  pause: Pause | null;
  /** The ids of all that is hidden now, removed things included, and of the entries that are marked secret. */
  secrets: Set<string>;
  /** The present name of all that was ever renamed, removed things included. */
  renames: Map<string, string>;
  /** The ids of mistyped foci and Magic Words that were struck out, and of those that were reworded. */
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
  seen: nothingWitnessed(),
  lastCasts: new Map(),
  results: new Set(),
  written: new Map(),
  trails: new Map(),
  props: new Map(),
  homes: new Map(),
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

/**
 * A deep copy, except for the collections that grow with the campaign. Their values never change, so copies
 * can share them.
 */
export function copyState<S extends TableState>(state: S): S {
  const shared = {
    rules: state.rules,
    sessions: new Map(state.sessions),
    renames: new Map(state.renames),
    results: new Set(state.results),
    written: new Map(state.written),
    trails: new Map(state.trails),
    past: new Map(state.past),
    fallen: new Map(state.fallen),
    conditions: new Map(state.conditions),
    secrets: new Set(state.secrets),
    seen: copyWitnessed(state.seen),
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

export const isInParty = (state: TableState, id: string): boolean => state.characters.get(id)?.npc === false;

/** A party member's secret cast or page is told to their player alone. */
export const secretlyFor = (state: TableState, casters: Ref[]): string[] =>
  casters.flatMap(({ id }) => (isInParty(state, id) && !state.secrets.has(id) ? id : []));

export const sceneOf = (state: TableState, which: string | Ref = state.sceneId): Scene =>
  need(state.scenes, which, 'scene');

export function setSecret(state: TableState, id: string, secret: boolean): void {
  if (secret) state.secrets.add(id);
  else state.secrets.delete(id);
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
