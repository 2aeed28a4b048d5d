/** What a quote and a plan both start from: how far the spell goes, and what there is to draw on. */
import type { Ref } from '#shared/model/basics';
import type { Moving } from '#shared/model/map';
import type { Target } from '#shared/model/spell';
import type { WellspringDraft } from '#shared/model/wellspring';
import { wantsTarget } from '#shared/unnamed-target';
import type { Reach } from '#shared/views/map';
import { roundFeet } from '../../../../rules/geometry';
import type { Supply } from '../../../../rules/wellspring/sources';
import type { Moment } from '../../../table/moment';
import { isInTheOpen } from '../../../table/scenes/in-view';
import { mapFeet, placeOf } from '../../../table/scenes/places';
import { targetsText } from '../../../table/spells/cast';
import { characterOf, type TableState } from '../../../table/state';
import { burning, reachOf, sourcesAtHand } from '../sources/reach';
import type { Source } from '../state';

export type Supplied = Reach & Supply & { source: Source; byDefault: boolean };

export function suppliesFor(
  { state }: Moment,
  { casterId, distances }: WellspringDraft,
  moving: Moving | null = null,
): Supplied[] {
  const typed = new Map(distances.map(({ sourceId, feet }) => [sourceId, roundFeet(feet)]));
  const isUnseen = state.secrets.has(casterId) || characterOf(state, casterId).secretFigures;
  // The planner asks this for every cell, and a spread is several times slower than `Object.assign`.
  return sourcesAtHand(state).map((source) =>
    Object.assign(reachOf(state, source, casterId, moving, typed.get(source.id)), {
      held: burning(source),
      source,
      // An open cast would give away a Source that the players have not met, so that is drawn on only if the
      // Director names it.
      byDefault: isUnseen || isInTheOpen(state, source.id),
    }),
  );
}

/** Stand-in: to the farthest target, and 0 with none. `null` while one is not on the map and no distance is given. */
export function feetToTargets(
  state: TableState,
  draft: WellspringDraft,
  targets: Target[],
  moving: Moving | null = null,
): number | null {
  const { casterId, feet } = draft;
  if (feet !== null) return roundFeet(feet);
  if (wantsTarget(draft)) return null;
  const each = targets.map(({ id }) => {
    if (id === null) return null;
    return id === casterId ? 0 : mapFeet(state, casterId, id, moving);
  });
  return each.includes(null) ? null : Math.max(0, ...each.map(Number));
}

/** Asks for a distance that the map cannot give, naming whoever it lacks. */
export function whyNoDistance(state: TableState, caster: Ref, targets: Target[]): string {
  const offMap = targets.filter(({ id }) => id !== caster.id && (id === null || !placeOf(state, id)));
  return offMap.length > 0
    ? `Give the distance to ${targetsText(offMap)}, which the map does not show.`
    : `${caster.name} is not on the map. Place them, or give the distance.`;
}
