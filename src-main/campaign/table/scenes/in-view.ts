/** What the players would see of a scene, were it on stage with the curtain up. */
import { isKnown, isPresent } from '../seen';
import {
  isHere,
  isInParty,
  isOnStage,
  isSecret,
  sceneOf,
  type Prop,
  type Scene,
  type TableState,
} from '../state';
import { propIdsAt } from './places';

/**
 * Being on a scene's roster does not put someone in view. What they carry or left is in view only once they
 * are.
 */
export function isInView(state: TableState, scene: Scene, id: string): boolean {
  if (isSecret(state, id)) return false;
  const prop = state.props.get(id);
  if (prop) return isPropInView(state, scene, prop);
  const character = state.characters.get(id);
  if (!character || !isHere(state, character, scene)) return false;
  return !character.npc || scene.places.has(id) || isPresent(state, id);
}

function isPropInView(state: TableState, scene: Scene, { id, sceneId, carrierId, leftBy }: Prop): boolean {
  if (!carrierId) return sceneId === scene.id && (!leftBy || scene.places.has(id) || isKnown(state, leftBy));
  // The party count as present in every scene, so a prop that was given to one of them backstage must wait
  // for that scene.
  const isFound = !isInParty(state, carrierId) || sceneId === scene.id || isKnown(state, id);
  return isFound && isInView(state, scene, carrierId);
}

/** Whether an open cast in the Director's scene can name this thing without giving it away. */
export function isInTheOpen(state: TableState, id: string): boolean {
  const isWatched = isOnStage(state) && state.seen.stageId === state.sceneId;
  if (!isWatched || isSecret(state, id)) return !isSecret(state, id);
  return state.seen.isCurtained ? isInView(state, sceneOf(state), id) : isPresent(state, id);
}

/** The characters and props that are in view on stage, but that the players have not yet seen there. */
export function unnoticed(state: TableState, stage: Scene): string[] {
  const people = [...state.characters.values()].filter((each) => isHere(state, each, stage));
  const propIds = [stage, ...people].flatMap(({ id }) => propIdsAt(state, id));
  const ids = [...people.map(({ id }) => id), ...propIds];
  return ids.filter((id) => isInView(state, stage, id) && !isPresent(state, id));
}
