/** The record of what the players have met. What they are told of it is for `players/` to say. */
import type { Ref } from '#shared/model/basics';
import type { Stamp } from '../ledger/entry';
import { castIdOf } from './cast';
import { noteBearer, noteRename } from './names';
import { isHere, sceneOf, type Encounter, type TableState } from './state';

/** Someone or something that has a part in a spell. Its maker `acts`, and so need not be in the scene. */
export interface Involved {
  id: string | null;
  spellId: string;
  makerId: string;
  acts?: boolean;
}

const isInParty = (state: TableState, id: string): boolean => state.characters.get(id)?.npc === false;

const isKept = (state: TableState, entryId: string): boolean =>
  state.secrets.has(entryId) || state.backstage.has(entryId);

function wasInTheOpen(
  state: TableState,
  { entryId, spellId, makerId }: Omit<Encounter, 'earlier' | 'wasEverOpen'>,
): boolean {
  const castId = castIdOf(spellId);
  if (isKept(state, entryId)) return false;
  return state.revealed.get(castId) === entryId || !(isKept(state, castId) || state.secrets.has(makerId));
}

/** The entry in which the players met something, by what is secret now. The party need no meeting, and have `''`. */
export function meetingOf(state: TableState, id: string): string | undefined {
  if (state.secrets.has(id)) return undefined;
  if (isInParty(state, id)) return '';
  const seen = state.met.get(id);
  if (seen) return seen;
  let encounter = state.encounters.get(id);
  while (encounter && !wasInTheOpen(state, encounter)) encounter = encounter.earlier;
  return encounter?.entryId;
}

export const isMet = (state: TableState, id: string): boolean => meetingOf(state, id) !== undefined;

export function isInScene(state: TableState, id: string): boolean {
  const prop = state.props.get(id);
  const bearer = state.characters.get(prop?.carrierId ?? id);
  if (bearer) return isHere(state, bearer);
  if (prop?.sceneId !== state.sceneId) return false;
  // What someone left is known no sooner than they are, unless it lies on the map.
  return !prop.leftBy || sceneOf(state).places.has(id) || isMet(state, prop.leftBy);
}

export function noteEncounters(state: TableState, involved: Involved[], entryId: string): void {
  for (const { id, spellId, makerId, acts } of involved) {
    if (id === null || isInParty(state, id) || !(acts || isInScene(state, id))) continue;
    const earlier = state.encounters.get(id);
    const isOpen = wasInTheOpen(state, { entryId, spellId, makerId });
    const wasEverOpen = isOpen || !!earlier?.wasEverOpen;
    if (!state.met.has(id)) state.encounters.set(id, { entryId, spellId, makerId, wasEverOpen, earlier });
    if (isOpen) state.unseenRenames.delete(id);
  }
}

/** Gives a character, a prop or a scene its name. One that is given backstage is news to the players. */
export function rename(
  state: TableState,
  thing: Ref,
  name: string,
  { backstage }: Pick<Stamp, 'backstage'>,
): void {
  const { id } = thing;
  if (name === thing.name) return;
  // What is hidden now may be shown again, with all the old entries that name it.
  const wasSeen = state.met.has(id) || state.encounters.get(id)?.wasEverOpen || isMet(state, id);
  if (!backstage || isInParty(state, id)) state.unseenRenames.delete(id);
  else if (wasSeen && !state.unseenRenames.has(id)) state.unseenRenames.set(id, thing.name);
  noteRename(state, thing, name);
  thing.name = name;
  noteBearer(state, thing);
}
