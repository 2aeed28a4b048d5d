import { metres, METRES_PER_FOOT } from '#shared/format/distance';
import type { Moving } from '#shared/model/map';
import type { Reach } from '#shared/views/map';
import { reach } from '../../../../rules/wellspring/sources';
import { hasMap, mapFeet, propsAtHand } from '../../../table/scenes/places';
import { sceneOf, type TableState } from '../../../table/state';
import { isSource, type Source } from '../state';

export const sourcesAtHand = (state: TableState): Source[] =>
  state.systems.includes('wellspring') ? propsAtHand(state).filter(isSource) : [];

/** The falloff, rounded as it is shown. So with a falloff of 6 m, 12 m is exactly two steps. */
export const falloffOf = ({ units }: TableState, { falloff }: Source): number | null =>
  falloff && (units === 'm' ? metres(falloff) / METRES_PER_FOOT : falloff);

export const burning = ({ out, left }: Source): number => (out ? 0 : left);

/** The distance that holds wherever the caster stands: 0 for what they carry, else a typed one. */
export const fixedFeet = (state: TableState, source: Source, casterId: string): number | undefined =>
  source.carrierId === casterId ? 0 : sceneOf(state).distances.get(source.id)?.get(casterId);

export function reachOf(
  state: TableState,
  source: Source,
  casterId: string,
  moving: Moving | null = null,
  fixed = fixedFeet(state, source, casterId),
): Reach {
  const feet = fixed ?? mapFeet(state, casterId, source.id, moving);
  // Stand-in: with no map, a Source is at hand until a distance is typed.
  const unknown = feet === null && source.falloff !== null && hasMap(state);
  return {
    id: source.id,
    name: source.name,
    feet,
    typed: fixed !== undefined && source.carrierId !== casterId,
    reach: unknown ? 0 : reach(burning(source), feet ?? 0, falloffOf(state, source)),
  };
}
