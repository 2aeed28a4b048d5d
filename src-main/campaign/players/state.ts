/**
 * Builds the players' state. It starts empty and is filled field by field from what the players last saw, so
 * a new field of the Director's state stays secret until it is copied here.
 */
import { ROUND } from '#shared/time';
import type { Card } from '#shared/views/table';
import { cardOf } from '../systems/cards';
import { emptyState, type State } from '../systems';
import { harmOf } from '../table/harm/hurt';
import { plainScene } from '../table/scenes/facts';
import { isSeenIn, type Sight } from '../table/seen';
import type { Character, Prop, Scene, Spell } from '../table/state';
import type { Knowledge } from './knowledge';
import type { PlayersState } from './moment';
import { ALL_PROJECTIONS } from './systems';

/** The players know that someone has fallen, and none of the details. */
const FALL = { entryId: '', sceneId: '', harm: 0, bodyId: null };

function addCharacter(to: State, { character, parts, isFallen, place }: Sight, known: Knowledge): void {
  const name = character && known.nameOf(character.id);
  if (!character || name === undefined) return;
  const { id, npc, retired, harm } = character;
  const hasFigures = !character.secretFigures && known.atPlace(place).knowsFigures(id);
  const shown: Character = {
    id,
    name,
    npc,
    retired: retired && (!npc || hasFigures),
    secretFigures: !hasFigures,
    // Who is a foe is for the players to find out.
    stance: 'bystander',
    notes: '',
    wellspring: null,
    normality: null,
    harm: hasFigures
      ? harm.map(({ level, kind }) => ({ id: '', level, kind, cause: '', note: '', worth: level }))
      : [],
    marksTaken: 0,
    xp: hasFigures ? character.xp : 0,
    colour: character.colour,
    // A face would tell who someone is before the Director does.
    portrait: npc ? null : character.portrait,
  };
  to.characters.set(id, shown);
  if (isFallen) to.fallen.set(id, FALL);
  if (!hasFigures) return;
  for (const [index, system] of ALL_PROJECTIONS.entries())
    system.character({ character, part: parts?.[index] ?? {} }, to, shown, known);
}

function addProp(to: State, { prop, isFallen }: Sight, known: Knowledge): void {
  const name = prop && known.nameOf(prop.id);
  if (!prop || name === undefined) return;
  const { id, role, carrierId } = prop;
  const common: Prop = { id, name, role, sceneId: to.sceneId, carrierId };
  if (role === 'token') {
    common.stance = 'bystander';
    common.harm = [{ cause: '', amount: harmOf(prop) }];
  }
  if (isFallen) to.fallen.set(id, FALL);
  to.props.set(id, Object.assign(common, ...ALL_PROJECTIONS.map((system) => system.prop(prop, known))));
}

/** The players see the clock, so they know that a spell's time is up even if they were not told of its end. */
const isOver = ({ until, lastRound }: Spell, clock: number): boolean =>
  until !== null && until + (lastRound ? ROUND : 0) <= clock;

function addSpell(to: State, { spell: seen, place }: Sight, known: Knowledge): void {
  const isLive = seen?.status === 'waiting' || (seen?.status === 'active' && !isOver(seen, to.clock));
  const spell = isLive && known.madeInSight(seen.id);
  if (!spell) return;
  const { id, status, until, seconds, targets, onTargets } = seen;
  const then = known.atPlace(place);
  to.spells.set(id, {
    id,
    name: spell.name,
    maker: spell.maker ?? { id: '', name: '' },
    effect: spell.effect,
    status,
    seconds,
    until,
    targets: targets.flatMap(({ id }) => (id !== null && then.knows(id) ? { id, name: '' } : [])),
    onTargets: onTargets && {
      label: onTargets.label,
      amount: spell.inFull ? onTargets.amount : 0,
      unit: onTargets.unit,
    },
    began: null,
    delay: null,
    primed: false,
    dispelTries: [],
    history: [],
  });
}

/** What holds for the whole campaign, and is changed only by entries that are always told. */
function commonGround({ name, systems, units, clock, rules }: State): PlayersState {
  // Presets are left out: the players learn a preset's reason only when it alters a spell.
  const told = { name, systems, units, clock, rules: { ...rules, presets: [], normalityPresets: [] } };
  const state: State = Object.assign(emptyState(), told);
  return state as PlayersState;
}

/**
 * Every character and spell that the players had seen as of the state `then`, even those hidden since, in a
 * blank scene. Recaps and exports use this, as they are not limited to the stage.
 */
export function projectMemory(then: State, known: Knowledge): PlayersState {
  const to = commonGround(then);
  to.scenes.set(to.sceneId, stageFrom(undefined, known));
  for (const sight of known.sights(then).values()) {
    addCharacter(to, sight, known);
    addSpell(to, sight, known);
  }
  return to;
}

/** A character's card as the players last saw it, if they know the character's figures. */
export function seenCard(known: Knowledge, id: string): Card | null {
  const to = commonGround(known.state);
  const sight = known.knowsFigures(id) && known.sights().get(id);
  if (sight) addCharacter(to, sight, known);
  const character = to.characters.get(id);
  return character ? cardOf(to, character) : null;
}

/** With no scene on stage, the party stand in a blank one whose id is empty. */
function stageFrom(sight: Sight | undefined, known: Knowledge): Scene {
  if (!sight?.scene) return plainScene({ id: '', name: '' });
  const { image, scale, fight } = sight.scene;
  return {
    ...plainScene({ id: sight.id, name: known.nameOf(sight.id) ?? '' }),
    image: image && { file: image.file, width: image.width, height: image.height, name: 'the map' },
    scale,
    fight,
  };
}

/** What the players have before them now: the party, the stage, and the waiting and active spells. */
export function projectState(known: Knowledge): PlayersState {
  const { state } = known;
  const { stageId } = state.seen;
  const sights = known.sights();
  const to = commonGround(state);
  const stage = stageFrom(sights.get(stageId ?? ''), known);
  to.scenes.set(stage.id, stage);
  to.sceneId = stage.id;
  to.stageId = stage.id;

  const isOnStage = (id: string): boolean => isSeenIn(state, sights.get(id), stageId) && known.knows(id);
  for (const sight of sights.values()) {
    const { id, at, distances, prop } = sight;
    addSpell(to, sight, known);
    const isThere = isOnStage(id) && isOnStage(prop?.carrierId ?? id);
    if (isThere || known.isInParty(id)) addCharacter(to, sight, known);
    if (!isThere) continue;
    addProp(to, sight, known);
    if (!prop) stage.roster.add(id);
    if (at) stage.places.set(id, at);
    if (distances) stage.distances.set(id, distances);
  }

  // Someone who left the scene during their own turn still has that turn, so the order needs their name.
  const gone = known.ref({ id: stage.fight?.turnId ?? '', name: '' });
  if (gone) to.removedProps.set(gone.id, { ...gone, sceneId: stage.id, carrierId: null });
  return to;
}
