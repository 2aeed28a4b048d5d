import { HOUR } from '#shared/format';
import type { Point, Ref, Setup, System } from '#shared/model/basics';
import type { HarmMark, Sheet } from '#shared/model/character';
import type { MapImage, Scale, SourceSheet } from '#shared/model/map';
import type { Rules } from '#shared/model/rules';
import type { ConditionRule, Draft, Holder } from '#shared/model/spell';
import { refuse } from '#shared/result';
import type { Focus, MagicWord, Pause, SanRoll, StandingAlteration } from '#shared/views/table';
import { DEFAULT_RULES } from '../rules/defaults';

/** `cause` is always the id of the entry that brought the thing about. */
export interface Lingering {
  amount: number;
  cause: string | null;
}

export interface Character extends Sheet {
  id: string;
  retired: boolean;
  thaums: number;
  harm: (HarmMark & { id: string; cause: string; note: string })[];
  /** The cause of each Slippage note. */
  slippage: string[];
  timesCast: Map<string, number>;
  foci: Map<string, Focus>;
  magicWords: Map<string, MagicWord>;
  lingering: Lingering;
  cleansedOn: number | null;
  saved: Map<string, Ref & { draft: Draft }>;
}

export interface Scene extends Ref {
  image: MapImage | null;
  scale: Scale;
  /** Where each character, target and Source stands. */
  places: Map<string, Point>;
  /** Typed distances, by Source and then by caster. */
  typed: Map<string, Map<string, number>>;
}

export interface Source extends SourceSheet {
  id: string;
  sceneId: string;
  left: number;
  out: boolean;
  refillsAt: number | null;
}

export type SpellStatus = 'waiting' | 'active' | 'failed' | 'spent' | 'dispelled' | 'cancelled' | 'reversed';

export type Spell = Readonly<{
  id: string;
  name: string;
  system: System;
  maker: Ref;
  effect: string;
  /** 0 is over at once, `null` is permanent. */
  seconds: number | null;
  /** Its things before doubling; a Wellspring spell has none on record. */
  things: number | null;
  status: SpellStatus;
  /** Whether its duration has started. A delayed spell's starts when it fires. */
  begun: boolean;
  until: number | null;
  delay: { holder: Holder; conditionIds: string[] } | null;
  primed: boolean;
  dispelTries: { characterId: string; day: number }[];
  history: { clock: number; text: string }[];
}>;

export type Condition = Readonly<{ id: string; text: string; rule: ConditionRule; ticked: boolean }>;

/** The fold of the live entries. It is changed in place, and never shares a changeable object with an entry. */
export interface State extends Setup {
  clock: number;
  session: { number: number; started: boolean; lastCastAt: string | null };
  titles: Map<number, string>;
  rules: Rules;
  characters: Map<string, Character>;
  scenes: Map<string, Scene>;
  sceneId: string;
  sources: Map<string, Source>;
  targets: Map<string, Ref & { sceneId: string }>;
  standing: Map<string, StandingAlteration>;
  /** Waiting and active spells. */
  spells: Map<string, Spell>;
  /** Ended spells that were delayed or dispelled. */
  past: Map<string, Spell>;
  conditions: Map<string, Condition>;
  /** Firings that the Director has yet to record, by spell. */
  firings: Map<string, { clock: number; by: string }>;
  sanRolls: Map<string, SanRoll>;
  pause: Pause | null;
  /** The ids of all that is secret now, removed things included. */
  secrets: Set<string>;
  /** Who carried each removed Source, which stays as secret as they are. */
  lastCarriers: Map<string, string>;
  reversed: Set<string>;
}

export const emptyState = (): State => ({
  name: '',
  systems: [],
  units: 'ft',
  clock: 8 * HOUR,
  session: { number: 1, started: false, lastCastAt: null },
  titles: new Map(),
  rules: DEFAULT_RULES,
  characters: new Map(),
  scenes: new Map(),
  sceneId: '',
  sources: new Map(),
  targets: new Map(),
  standing: new Map(),
  spells: new Map(),
  past: new Map(),
  conditions: new Map(),
  firings: new Map(),
  sanRolls: new Map(),
  pause: null,
  secrets: new Set(),
  lastCarriers: new Map(),
  reversed: new Set(),
});

/** The parts that grow with the campaign hold only values that never change, so copies share those. */
export function copyState({ rules, past, conditions, secrets, ...rest }: State): State {
  return {
    ...structuredClone(rest),
    rules,
    past: new Map(past),
    conditions: new Map(conditions),
    secrets: new Set(secrets),
  };
}

export const ref = ({ id, name }: Ref): Ref => ({ id, name });

/** What an id or a reference names, or a refusal. */
export function need<T>(things: ReadonlyMap<string, T>, which: string | Ref, noun: string): T {
  const found = things.get(typeof which === 'string' ? which : which.id);
  return (
    found ??
    refuse(
      typeof which === 'string'
        ? `That ${noun} does not exist.`
        : `The ${noun} “${which.name}” does not exist.`,
    )
  );
}

export const characterOf = (state: State, which: string | Ref): Character =>
  need(state.characters, which, 'character');
export const sourceOf = (state: State, which: string | Ref): Source => need(state.sources, which, 'Source');
export const sceneOf = (state: State, which: string | Ref = state.sceneId): Scene =>
  need(state.scenes, which, 'scene');

export function setSecret(state: State, id: string, secret: boolean): void {
  if (secret) state.secrets.add(id);
  else state.secrets.delete(id);
}

export function needSystem(state: State, system: System): void {
  if (!state.systems.includes(system))
    refuse('This campaign does not use that kind of magic. Turn it on in the campaign settings.');
}
