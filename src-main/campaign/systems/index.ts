/** The magic systems. A new one is a folder beside this file, and a line in each list here. */
import { z } from 'zod';
import { System } from '#shared/model/basics';
import type { SystemViews } from '#shared/views/systems';
import type { AnyFact } from '../ledger/entry';
import type { Cast } from '../table/cast';
import type { MagicSystem } from '../table/magic-system';
import { emptyTable } from '../table/state';
import { NORMALITY, NORMALITY_CAST, NORMALITY_EVENTS, NORMALITY_FACTS, normalityCommands } from './normality';
import type { NormalityState } from './normality/state';
import {
  WELLSPRING,
  WELLSPRING_CAST,
  WELLSPRING_EVENTS,
  WELLSPRING_FACTS,
  WELLSPRING_GROWTH,
  wellspringCommands,
  wellspringQueries,
} from './wellspring';
import type { WellspringState } from './wellspring/state';

export type State = WellspringState & NormalityState;

export const emptyState = (): State => ({
  ...emptyTable(),
  casters: new Map(),
  magicians: new Map(),
  sanRolls: new Map(),
});

export const SYSTEMS: Record<System, MagicSystem> = {
  wellspring: WELLSPRING,
  normality: NORMALITY,
} satisfies {
  [N in System]: MagicSystem<N, State>;
};

export const SYSTEM_FACTS = [...WELLSPRING_FACTS, ...NORMALITY_FACTS];
export const SYSTEM_EVENTS = [...WELLSPRING_EVENTS, ...NORMALITY_EVENTS];
export const CastFact = z.discriminatedUnion('type', [WELLSPRING_CAST, NORMALITY_CAST]);
export type CastFact = z.infer<typeof CastFact>;
/** What putting a loose end right can give a new version. */
export const MendableFact = z.discriminatedUnion('type', [...CastFact.options, WELLSPRING_GROWTH]);
export const systemCommands = { ...wellspringCommands, ...normalityCommands };
export const systemQueries = { ...wellspringQueries };

export const ALL_SYSTEMS = Object.values(SYSTEMS);

export function castsOf(fact: AnyFact): Cast[] {
  for (const system of ALL_SYSTEMS) {
    const casts = system.cast.inFact(fact);
    if (casts.length > 0) return casts;
  }
  return [];
}

/** One of each system's views, under the system's name. */
export const bySystem = <K extends keyof SystemViews[System], Else = never>(
  view: (system: MagicSystem, name: System) => SystemViews[System][K] | Else,
): { [N in System]: SystemViews[N][K] | Else } =>
  Object.fromEntries(System.options.map((name) => [name, view(SYSTEMS[name], name)])) as {
    [N in System]: SystemViews[N][K] | Else;
  };
