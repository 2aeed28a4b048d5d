import { partition } from 'es-toolkit';
import { ref, type Ref } from '#shared/model/basics';
import type { Target } from '#shared/model/spell';
import type { CommonQuote } from '#shared/views/quote';
import { span, unitsPerFoot } from '../../../rules/geometry';
import { sum } from '../../../rules/numbers';
import { isInParty, sceneOf, type TableState } from '../state';
import { findMarker, placeOf } from './places';

/** A spell `across` feet wide: one disc if that can cover all its targets, else one on each. With none it is round the caster. */
export function areaOf(
  state: TableState,
  casterId: string,
  targets: Target[],
  across: number,
): CommonQuote['area'] {
  const { places, scale } = sceneOf(state);
  const aims = (targets.length > 0 ? targets : [{ id: casterId }]).flatMap(
    ({ id }) => (id && placeOf(state, id)) || [],
  );
  if (aims.length === 0 || across === 0) return null;
  const radius = (across / 2) * unitsPerFoot(scale);
  const middle = {
    x: sum(aims.map(({ x }) => x)) / aims.length,
    y: sum(aims.map(({ y }) => y)) / aims.length,
  };
  const centres = aims.every((aim) => span(aim, middle) <= radius) ? [middle] : aims;
  const inside = [...places].flatMap(([id, at]) => {
    const marker = (state.props.get(id)?.role ?? 'token') === 'token' && findMarker(state, id);
    return marker && centres.some((centre) => span(centre, at) <= radius) ? ref(marker) : [];
  });
  // The party come first, so that a list which is cut short still warns of them.
  const [party, others] = partition(inside, ({ id }) => isInParty(state, id));
  return { discs: centres.map((at) => ({ at, radius })), inside: [...party, ...others] };
}

/** Those inside a spell who are not its targets. One with no target lies round its caster, who is not counted. */
export const bystandersIn = (area: CommonQuote['area'], caster: Ref, targets: Target[]): Ref[] =>
  (area?.inside ?? []).filter(
    ({ id }) => !(targets.length > 0 ? targets : [caster]).some((each) => each.id === id),
  );
