/** The players' state. It starts empty, and gets each field that they know. */
import { castsOf, emptyState, type State } from '../systems';
import { fightOf } from '../table/fights/order';
import type { Moment } from '../table/moment';
import { plainScene } from '../table/scenes/facts';
import { bodyOf, propsAtHand } from '../table/scenes/places';
import { stageOf, type Character, type Prop, type Scene, type Spell } from '../table/state';
import type { Knowledge } from './knowledge';
import { ALL_PROJECTIONS, PROJECTIONS } from './systems';

declare const projected: unique symbol;

/** It has a state's shape, so that cards, maps, sheets and plans are made by the same code. No Director's state is one. */
export type PlayersState = State & { readonly [projected]: true };

/** For asking the rules about it. It has no ledger to look into. */
export const playersMoment = (state: PlayersState): Moment<State> => ({
  state,
  ledger: { find: () => undefined },
  castsOf,
});

/** Only a player's own are shown: one cast by anyone else must not give away the rest of what they can do. */
function savedSpells(known: Knowledge, { npc, saved }: Character): Character['saved'] {
  const open = [...saved.values()].filter(
    ({ declared, savedIn }) => !npc && !declared.secret && known.isOpen(savedIn),
  );
  return new Map(
    open.map(({ id, name, declared, savedIn }) => {
      const shown = PROJECTIONS[declared.system].savedSpell(declared, { known, entryId: savedIn });
      return [id, { id, name, declared: shown, savedIn: '' }];
    }),
  );
}

/** They know of a fall that they were told, or that lies before them on stage. */
function addFall(from: State, to: State, id: string, known: Knowledge): void {
  const fall = from.fallen.get(id);
  if (!fall) return;
  const stage = stageOf(from);
  const isInSight = stage?.id === fall.sceneId && stage.places.has(id);
  const body = bodyOf(from, id);
  if (known.isOpen(fall.entryId) || isInSight || (body && known.knows(body.id)))
    to.fallen.set(id, { entryId: '', sceneId: '', harm: 0, bodyId: null });
}

function addCharacter(from: State, to: State, character: Character, known: Knowledge): void {
  const { id, npc, retired } = character;
  const name = known.ref(character)?.name;
  if (name === undefined) return;
  const hasFigures = known.knowsFigures(id);
  const harm = hasFigures ? character.harm.filter(({ cause }) => known.isOpen(cause)) : [];
  addFall(from, to, id, known);
  to.characters.set(id, {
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
    harm: harm.map(({ level, kind }) => ({ id: '', level, kind, cause: '', note: '', worth: level })),
    marksTaken: 0,
    saved: hasFigures ? savedSpells(known, character) : new Map(),
  });
  if (hasFigures) for (const system of ALL_PROJECTIONS) system.character(from, to, character, known);
}

function addProp(from: State, to: State, prop: Prop, known: Knowledge): void {
  const { id, role, sceneId, carrierId } = prop;
  const name = known.ref(prop)?.name;
  if (name === undefined) return;
  const common: Prop = { id, name, role, sceneId, carrierId };
  if (role === 'token') common.stance = 'bystander';
  addFall(from, to, id, known);
  to.props.set(id, Object.assign(common, ...ALL_PROJECTIONS.map((system) => system.prop(prop, known))));
}

function knownStage(from: State, stage: Scene, known: Knowledge): Scene {
  const ofKnown = <T>(things: Map<string, T>): Map<string, T> =>
    new Map([...things].filter(([id]) => known.knows(id)));
  const { image } = stage;
  const fight = fightOf({ ...from, sceneId: stage.id });
  return {
    id: stage.id,
    name: known.ref(stage)?.name ?? '',
    image: image && { file: image.file, width: image.width, height: image.height, name: 'the map' },
    scale: stage.scale,
    places: ofKnown(stage.places),
    distances: new Map([...ofKnown(stage.distances)].map(([id, typed]) => [id, ofKnown(typed)])),
    roster: new Set([...stage.roster].filter(known.knows)),
    notes: '',
    fight: fight && {
      round: fight.round,
      order: fight.order.filter(known.knows),
      actedIds: fight.actedIds.filter(known.knows),
      turnId: fight.turnId !== null && known.knows(fight.turnId) ? fight.turnId : null,
      interruptedIds: fight.interruptedIds.filter(known.knows),
    },
  };
}

function addSpell(
  to: State,
  { id, status, until, seconds, targets, onTargets }: Spell,
  known: Knowledge,
): void {
  const spell = known.spell(id);
  if (!spell) return;
  to.spells.set(id, {
    id,
    name: spell.name,
    maker: spell.maker ?? { id: '', name: '' },
    effect: spell.effect,
    status,
    seconds,
    until,
    targets: targets.flatMap(({ id }) => (id !== null && known.knows(id) ? { id, name: '' } : [])),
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

/** The characters alone, which is all that their cards need. `from` may be a past table. */
export function projectCharacters(from: State, known: Knowledge): PlayersState {
  const to = emptyState();
  to.name = from.name;
  to.systems = from.systems;
  to.units = from.units;
  to.clock = from.clock;
  // A preset's reason is the Director's own until a spell is altered by it.
  to.rules = { ...from.rules, presets: [], normalityPresets: [] };
  for (const character of from.characters.values()) addCharacter(from, to, character, known);
  return to as PlayersState;
}

/** With no scene on stage, the party stand in a blank one whose id is empty. */
export function projectState(known: Knowledge): PlayersState {
  const from = known.state;
  const to = projectCharacters(from, known);
  const stage = stageOf(from);
  const scene = stage ? knownStage(from, stage, known) : plainScene({ id: '', name: '' });
  to.scenes.set(scene.id, scene);
  to.sceneId = scene.id;
  to.stageId = scene.id;
  for (const prop of stage ? propsAtHand(from, stage) : []) addProp(from, to, prop, known);
  // A token that is removed on its own turn keeps it.
  const gone = from.removedProps.get(scene.fight?.turnId ?? '');
  const named = gone && known.ref(gone);
  if (named) to.removedProps.set(named.id, { ...named, sceneId: scene.id, carrierId: null });
  for (const spell of from.spells.values()) addSpell(to, spell, known);
  return to;
}
