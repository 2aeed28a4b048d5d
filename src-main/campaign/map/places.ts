/** Where things are, and how far apart. */
import { folded } from '#shared/format';
import type { Point, Ref } from '#shared/model/basics';
import type { Moving } from '#shared/model/map';
import type { Target } from '#shared/model/spell';
import { refuse } from '#shared/result';
import type { Reach } from '#shared/views/map';
import { feetBetween } from '../../rules/geometry';
import { reach } from '../../rules/wellspring/sources';
import { ref, sceneOf, type Source, type State } from '../state';

export const findMarker = (state: State, id: string): Ref | undefined =>
  state.characters.get(id) ?? state.targets.get(id) ?? state.sources.get(id);

export const markerOf = (state: State, which: string | Ref): Ref =>
  findMarker(state, typeof which === 'string' ? which : which.id) ??
  refuse(
    typeof which === 'string' ? 'That marker does not exist.' : `The marker “${which.name}” does not exist.`,
  );

/** A typed name counts as whoever bears it, those in this scene first. A secret one that is gone keeps its id, and so its secrecy. */
export function resolveTarget(state: State, { id, name }: Target): Target {
  const { places } = sceneOf(state);
  const chosen = id === null ? undefined : findMarker(state, id);
  if (chosen && (places.has(chosen.id) || state.characters.has(chosen.id))) return ref(chosen);
  const wanted = folded(name);
  const everyone = [...state.characters.values(), ...state.targets.values(), ...state.sources.values()];
  const namesakes = wanted ? everyone.filter((each) => folded(each.name) === wanted) : [];
  const found = namesakes.find((each) => places.has(each.id)) ?? chosen ?? namesakes[0];
  return found ? ref(found) : { id: id !== null && state.secrets.has(id) ? id : null, name };
}

/** A carried Source is wherever its carrier is. */
export function placeOf(state: State, id: string, moving: Moving | null = null): Point | undefined {
  const holderId = state.sources.get(id)?.carrierId ?? id;
  return moving?.id === holderId ? moving.at : sceneOf(state).places.get(holderId);
}

export function mapFeet(
  state: State,
  fromId: string,
  toId: string,
  moving: Moving | null = null,
): number | null {
  const [from, to] = [placeOf(state, fromId, moving), placeOf(state, toId, moving)];
  return from && to ? feetBetween(from, to, sceneOf(state).scale) : null;
}

/** The scene's own Sources, and those that the party or anyone on its map carries. */
export function sourcesAtHand(state: State): Source[] {
  if (!state.systems.includes('wellspring')) return [];
  const { places } = sceneOf(state);
  return [...state.sources.values()].filter(({ sceneId, carrierId }) => {
    const carrier = carrierId === null ? undefined : state.characters.get(carrierId);
    if (!carrier || carrier.retired) return sceneId === state.sceneId;
    return !carrier.npc || places.has(carrier.id) || sceneId === state.sceneId;
  });
}

export const burning = ({ out, left }: Source): number => (out ? 0 : left);

/** The distance that holds wherever the caster stands: 0 for what they carry, else a typed one. */
export const fixedFeet = (state: State, source: Source, casterId: string): number | undefined =>
  source.carrierId === casterId ? 0 : sceneOf(state).typed.get(source.id)?.get(casterId);

export function reachOf(state: State, source: Source, casterId: string, moving: Moving | null = null): Reach {
  const fixed = fixedFeet(state, source, casterId);
  const feet = fixed ?? mapFeet(state, casterId, source.id, moving);
  const unknown = feet === null && source.falloff !== null;
  return {
    id: source.id,
    name: source.name,
    feet,
    typed: fixed !== undefined && source.carrierId !== casterId,
    reach: unknown ? 0 : reach(burning(source), feet ?? 0, source.falloff),
  };
}
