/** Where things are, and how far apart. */
import { distinct, comparable } from '#shared/format';
import { ref, type Point, type Ref } from '#shared/model/basics';
import { placingGap, type Moving, type TokenStance } from '#shared/model/map';
import type { Target } from '#shared/model/spell';
import { feetBetween, span, unitsPerFoot } from '../../../rules/geometry';
import type { Moment } from '../moment';
import { withPresentNames } from '../names';
import { isHere, isOnStage, missing, sceneOf, type Prop, type TableState } from '../state';
import { waitingSpells, zoneRules } from '../waiting';

export const findMarker = (state: TableState, id: string): Ref | undefined =>
  state.characters.get(id) ?? state.props.get(id);

export const markerOf = (state: TableState, which: string | Ref): Ref =>
  findMarker(state, typeof which === 'string' ? which : which.id) ?? missing(which, 'marker');

/** A scene's own props, and those that anyone in it carries. */
export function propsAtHand(state: TableState, scene = sceneOf(state)): Prop[] {
  return [...state.props.values()].filter(({ sceneId, carrierId }) => {
    const carrier = carrierId === null ? undefined : state.characters.get(carrierId);
    return carrier ? isHere(state, carrier, scene) : sceneId === scene.id;
  });
}

/**
 * A typed name counts as whoever bears it here, those on the map first. A chosen target that is elsewhere or gone
 * gives way to its copy or its only namesake, and otherwise keeps its id, and so its secrecy.
 */
export function resolveTarget(state: TableState, target: Target): Target {
  const { id, name } = withPresentNames(state, target);
  const nearFirst = [...state.characters.values()].sort(
    (a, b) => Number(isHere(state, b)) - Number(isHere(state, a)),
  );
  const here = [...nearFirst, ...propsAtHand(state)];
  const namesakes = name ? here.filter((each) => comparable(each.name) === comparable(name)) : [];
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
    ({ id, name }) => id ?? comparable(name),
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
  const from = placeOf(state, fromId, moving);
  const to = placeOf(state, toId, moving);
  return from && to ? feetBetween(from, to, sceneOf(state).scale) : null;
}

/** Someone whose body is removed, or becomes something else, no longer lies fallen. */
export function forgetBody(state: TableState, { bodyOf, copyOf }: Prop): void {
  const character = copyOf ? undefined : state.characters.get(bodyOf ?? '');
  if (character) character.fall = null;
}

export function removeProp(state: TableState, prop: Prop): void {
  const { id, name, sceneId, carrierId, bodyOf } = prop;
  forgetBody(state, prop);
  state.removedProps.set(id, { id, name, sceneId, carrierId, bodyOf });
  state.props.delete(id);
}

export function leaveScene(state: TableState, { id }: Ref): void {
  const scene = sceneOf(state);
  scene.places.delete(id);
  scene.roster.delete(id);
  scene.fight &&= { ...scene.fight, order: scene.fight.order.filter((each) => each !== id) };
}

const MOST_STEPS_ROUND_A_ZONE = 12;

/** Spots close round a point, where no one stands that the players can see. In a scene that is being prepared, they are clear of its traps. */
export function spotsRound({ state }: Moment, { x, y }: Point, count: number): Point[] {
  const { places, scale, image } = sceneOf(state);
  const gap = placingGap(image, unitsPerFoot(scale));
  const taken = [...places].flatMap(([id, at]) => (state.secrets.has(id) ? [] : at));
  const zones = !isOnStage(state) ? waitingSpells(state).flatMap((spell) => zoneRules(state, spell)) : [];
  const detour = Math.min(
    MOST_STEPS_ROUND_A_ZONE,
    Math.max(0, ...zones.map(({ feet }) => (2 * feet * unitsPerFoot(scale)) / gap)),
  );
  const side = 2 * Math.ceil(Math.sqrt(count + taken.length) + detour) + 1;
  const isWatched = (spot: Point): boolean =>
    zones.some(({ point, feet }) => feetBetween(spot, point, scale) <= feet);
  // A marker on the very edge would be half off the picture.
  const edge = gap / 4;
  const isOff = (spot: Point): boolean =>
    !!image && Math.min(spot.x, spot.y, image.width - spot.x, image.height - spot.y) < edge;
  return Array.from({ length: side * side }, (_, index) => ({
    x: x + ((index % side) - (side - 1) / 2) * gap,
    y: y + (Math.floor(index / side) - (side - 1) / 2) * gap,
  }))
    .filter((spot) => taken.every((at) => span(at, spot) > gap * 0.7))
    .sort(
      (a, b) =>
        Number(isWatched(a)) - Number(isWatched(b)) ||
        Number(isOff(a)) - Number(isOff(b)) ||
        span(a, { x, y }) - span(b, { x, y }),
    )
    .slice(0, count);
}

/** What is left of a character who has fallen, until it is removed or given a name of its own. */
export const bodyOf = (state: TableState, id: string): Prop | undefined =>
  [...state.props.values()].find((prop) => prop.bodyOf === id && !prop.copyOf);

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
