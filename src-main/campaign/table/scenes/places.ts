/** Where things are, and how far apart. */
import { distinct, folded } from '#shared/format';
import { ref, type Point, type Ref } from '#shared/model/basics';
import type { Moving } from '#shared/model/map';
import type { Target } from '#shared/model/spell';
import { feetBetween } from '../../../rules/geometry';
import { withPresentNames } from '../names';
import { missing, sceneOf, type Prop, type TableState } from '../state';

export const findMarker = (state: TableState, id: string): Ref | undefined =>
  state.characters.get(id) ?? state.props.get(id);

export const markerOf = (state: TableState, which: string | Ref): Ref =>
  findMarker(state, typeof which === 'string' ? which : which.id) ?? missing(which, 'marker');

/** A scene's own props, and those that the party or anyone on its map carries. */
export function propsAtHand(state: TableState): Prop[] {
  const { places } = sceneOf(state);
  return [...state.props.values()].filter(({ sceneId, carrierId }) => {
    const carrier = carrierId === null ? undefined : state.characters.get(carrierId);
    return (
      sceneId === state.sceneId || (!!carrier && !carrier.retired && (!carrier.npc || places.has(carrier.id)))
    );
  });
}

/**
 * A typed name counts as whoever bears it here, those on the map first. A chosen target that is elsewhere or gone
 * gives way to its copy or its only namesake, and otherwise keeps its id, and so its secrecy.
 */
export function resolveTarget(state: TableState, target: Target): Target {
  const { id, name } = withPresentNames(state, target);
  const here = [...state.characters.values(), ...propsAtHand(state)];
  const namesakes = name ? here.filter((each) => folded(each.name) === folded(name)) : [];
  const found =
    here.find((each) => each.id === id) ??
    here.find((each) => 'copyOf' in each && each.copyOf === id) ??
    (id !== null && namesakes.length > 1
      ? undefined
      : (namesakes.find((each) => sceneOf(state).places.has(each.id)) ?? namesakes[0]));
  return found ? ref(found) : { id, name };
}

export const resolveTargets = (state: TableState, targets: Target[]): Target[] =>
  distinct(
    targets.map((target) => resolveTarget(state, target)).filter(({ name }) => name),
    ({ id, name }) => id ?? folded(name),
  );

/** A carried prop is wherever its carrier is. */
export function placeOf(state: TableState, id: string, moving: Moving | null = null): Point | undefined {
  const holderId = state.props.get(id)?.carrierId ?? id;
  return moving?.id === holderId ? moving.at : sceneOf(state).places.get(holderId);
}

export function mapFeet(
  state: TableState,
  fromId: string,
  toId: string,
  moving: Moving | null = null,
): number | null {
  const [from, to] = [placeOf(state, fromId, moving), placeOf(state, toId, moving)];
  return from && to ? feetBetween(from, to, sceneOf(state).scale) : null;
}

export function removeProp(state: TableState, { id, sceneId, carrierId }: Prop): void {
  state.removedProps.set(id, { sceneId, carrierId });
  state.props.delete(id);
}
