/** Where things are, and how far apart. */
import { dequal } from 'dequal';
import { distinct, comparable } from '#shared/format/text';
import { ref, type Point, type Ref } from '#shared/model/basics';
import type { Moving, TokenStance } from '#shared/model/map';
import type { Target } from '#shared/model/spell';
import { refuse } from '#shared/result';
import { feetBetween, unitsPerFoot } from '../../../rules/geometry';
import { withPresentNames } from '../names';
import { isHere, missing, sceneOf, type Prop, type TableState } from '../state';

export const findMarker = (state: TableState, id: string): Ref | undefined =>
  state.characters.get(id) ?? state.props.get(id);

/** Anything that the players may have a name for. */
export const findThing = (state: TableState, id: string): Ref | undefined =>
  findMarker(state, id) ?? state.scenes.get(id) ?? state.conditions.get(id);

export const markerOf = (state: TableState, which: string | Ref): Ref =>
  findMarker(state, typeof which === 'string' ? which : which.id) ?? missing(which, 'marker');

export function characterOrToken(state: TableState, id: string): Ref {
  const marker = ref(markerOf(state, id));
  return state.props.get(id)?.role === 'source' ? refuse(`${marker.name} is a Source.`) : marker;
}

const homeOf = ({ carrierId, sceneId }: Prop): string => carrierId ?? sceneId;

/** Adds a prop, or notes that it has a new scene or carrier. */
export function putProp({ props, homes }: TableState, prop: Prop): void {
  props.set(prop.id, prop);
  homes.set(homeOf(prop), (homes.get(homeOf(prop)) ?? new Set<string>()).add(prop.id));
}

/** The props that lie in a scene, or that a character carries. */
export const propIdsAt = ({ props, homes }: TableState, homeId: string): string[] =>
  [...(homes.get(homeId) ?? [])].filter((id) => {
    const prop = props.get(id);
    return prop && homeOf(prop) === homeId;
  });

/** A scene's own props, and those that anyone in it carries. */
export function propsAtHand(state: TableState, scene = sceneOf(state)): Prop[] {
  return [...state.props.values()].filter(({ sceneId, carrierId }) => {
    const carrier = carrierId === null ? undefined : state.characters.get(carrierId);
    return carrier ? isHere(state, carrier, scene) : sceneId === scene.id;
  });
}

/** Whether a character or a prop is in the Director's scene. */
export function isInScene(state: TableState, id: string): boolean {
  const prop = state.props.get(id);
  const bearer = state.characters.get(prop?.carrierId ?? id);
  return bearer ? isHere(state, bearer) : prop?.sceneId === state.sceneId;
}

/**
 * Finds a target in the Director's scene. A typed name means whoever has it here, those on the map first. A
 * target that was chosen by id and is not here becomes its copy or its only namesake. Failing that it keeps
 * its id, and so its secrecy.
 */
export function resolveTarget(state: TableState, target: Target): Target {
  const { id, name } = withPresentNames(state, target);
  const nearFirst = [...state.characters.values()].sort(
    (a, b) => Number(isHere(state, b)) - Number(isHere(state, a)),
  );
  const here = [...nearFirst, ...propsAtHand(state)];
  const namesakes = name ? here.filter((each) => comparable(each.name) === comparable(name)) : [];
  const itself = here.find((each) => each.id === id);
  const copy = here.find((each) => 'copyOf' in each && each.copyOf === id);
  const isAmbiguous = id !== null && namesakes.length > 1;
  const namesake = namesakes.find((each) => sceneOf(state).places.has(each.id)) ?? namesakes[0];
  const found = itself ?? copy ?? (isAmbiguous ? undefined : namesake);
  return found ? ref(found) : { id, name };
}

export const resolveTargets = (state: TableState, targets: Target[]): Target[] =>
  distinct(
    targets.map((target) => resolveTarget(state, target)).filter(({ name }) => name),
    ({ id, name }) => id ?? comparable(name),
  );

/** A scene is played on a map once it has a picture, or one of the party stands on its grid. */
export function hasMap(state: TableState): boolean {
  const { image, places } = sceneOf(state);
  return image !== null || [...state.characters.values()].some(({ id, npc }) => !npc && places.has(id));
}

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
  const from = placeOf(state, fromId, moving);
  const to = placeOf(state, toId, moving);
  return from && to ? feetBetween(from, to, sceneOf(state).scale) : null;
}

export function removeProp(state: TableState, prop: Prop): void {
  const { id, name, sceneId, carrierId, bodyOf, notes } = prop;
  state.removedProps.set(id, { id, name, sceneId, carrierId, bodyOf, notes });
  state.props.delete(id);
}

export function removeBody(state: TableState, body: Prop): void {
  state.scenes.get(body.sceneId)?.places.delete(body.id);
  removeProp(state, body);
}

export function leaveScene(state: TableState, { id }: Ref): void {
  const scene = sceneOf(state);
  scene.places.delete(id);
  scene.roster.delete(id);
  scene.fight &&= { ...scene.fight, order: scene.fight.order.filter((each) => each !== id) };
}

/** The Source that a fall left, until it is removed or given a name of its own. */
export function bodyOf(state: TableState, id: string): Prop | undefined {
  const body = state.props.get(state.fallen.get(id)?.bodyId ?? '');
  return body?.bodyOf === id ? body : undefined;
}

/** Someone's body while it lies on the very spot that they do. It is drawn on them, and moves with them. */
export function bodyWith(state: TableState, id: string): Prop | undefined {
  const { places } = sceneOf(state);
  const body = bodyOf(state, id);
  return body && places.has(id) && dequal(places.get(id), places.get(body.id)) ? body : undefined;
}

export function stanceOf(state: TableState, id: string): TokenStance | null {
  const character = state.characters.get(id);
  return character ? (character.npc ? character.stance : 'friend') : (state.props.get(id)?.stance ?? null);
}

/** A little way from a marker, so that what is put there can be seen and clicked. Each `turn` is further round. */
export function beside(state: TableState, id: string, turn = 0): Point | null {
  const at = placeOf(state, id);
  const away = 4 * unitsPerFoot(sceneOf(state).scale);
  return at ? { x: at.x + away * Math.cos(turn), y: at.y + away * Math.sin(turn) } : null;
}

/** The props that no one carries, by their scenes. */
export function propsByScene({ props }: TableState): Map<string, Prop[]> {
  const byScene = new Map<string, Prop[]>();
  for (const prop of props.values()) {
    if (prop.carrierId) continue;
    const there = byScene.get(prop.sceneId) ?? [];
    there.push(prop);
    byScene.set(prop.sceneId, there);
  }
  return byScene;
}
