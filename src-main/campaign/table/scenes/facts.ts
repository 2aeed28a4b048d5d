import { z } from 'zod';
import { distance } from '#shared/format/distance';
import { list } from '#shared/format/text';
import { Id, Name, Note, Point, Ref } from '#shared/model/basics';
import { Light, MapImage, Scale } from '#shared/model/map';
import { ARRANGES, CHORE, fact } from '../fact';
import { learnName, rename } from '../names';
import { characterOf, need, sceneOf, setSecret, type Scene, type TableState } from '../state';
import { telling } from '../telling-facts';
import { details } from '../wording';
import { applyFit, Fit } from './picture';
import { leaveScene, putProp, removeProp } from './places';

/** What a campaign's first scene is called until the Director names it. */
export const FIRST_SCENE = 'First scene';

export const plainScene = ({ id, name }: Ref): Scene => ({
  id,
  name,
  image: null,
  scale: { from: { x: 0, y: 0 }, to: { x: 100, y: 0 }, feet: 10 },
  places: new Map(),
  distances: new Map(),
  roster: new Set(),
  notes: '',
  fight: null,
});

const Copy = z.strictObject({ from: Id, to: Id });
/** A token's copy that is `unharmed` starts on its feet, with no Harm. */
const PropCopies = z.array(z.strictObject({ ...Copy.shape, unharmed: z.literal(true).optional() }));

function copyScene(
  state: TableState,
  original: Scene,
  { id: sceneId, name }: Ref,
  copies: z.infer<typeof PropCopies>,
): Scene {
  const newIds = new Map(copies.map(({ from, to }) => [from, to]));
  for (const { from, to: id, unharmed } of copies) {
    const copy = { ...need(state.props, from, 'marker'), id, sceneId, copyOf: from };
    const fall = !unharmed && state.fallen.get(from);
    if (unharmed) copy.harm = [];
    if (copy.bodyOf) copy.bodyOf = newIds.get(copy.bodyOf) ?? copy.bodyOf;
    if (fall) state.fallen.set(id, { ...fall, sceneId, bodyId: newIds.get(fall.bodyId ?? '') ?? null });
    putProp(state, copy);
    setSecret(state, id, state.secrets.has(from));
  }
  const rekeyed = <T>(map: Map<string, T>): Map<string, T> =>
    new Map([...map].map(([id, value]) => [newIds.get(id) ?? id, structuredClone(value)]));
  return {
    ...original,
    id: sceneId,
    name,
    // A token whose fall was withdrawn since was not there to be copied.
    places: new Map(
      [...rekeyed(original.places)].filter(([id]) => (state.props.get(id)?.sceneId ?? sceneId) === sceneId),
    ),
    distances: rekeyed(original.distances),
    roster: new Set(original.roster),
    fight: null,
  };
}

const scene = Ref;

const OF_THE_MAP = {
  ...ARRANGES,
  sceneId: ({ scene }: { scene: Ref }): string => scene.id,
  changes: ({ scene }: { scene: Ref }): string[] => [scene.id],
};

function prepare(state: TableState, scene: Ref): void {
  state.sceneId = scene.id;
  setSecret(state, scene.id, true);
}

function show(state: TableState, { scene }: { scene: Ref }): void {
  state.sceneId = state.stageId = sceneOf(state, scene).id;
  setSecret(state, scene.id, false);
}

export const sceneEvents = [
  // Only a migration writes this. Older formats had open play in a scene without an entry that showed the
  // scene.
  fact(
    'scene.played',
    { scene },
    {
      ...CHORE,
      outlasts: true,
      replay: 'unaffected',
      fold: show,
      describe: ({ scene }) => ({ subject: scene.name, text: 'was played in' }),
    },
  ),
];

export const sceneFacts = [
  fact(
    'scene.added',
    { scene, copyOf: Ref.nullable(), copies: PropCopies, standing: z.array(Copy) },
    {
      ...CHORE,
      replay: 'unaffected',
      fold(state, { scene, copyOf, copies, standing }) {
        for (const { from, to: id } of standing) {
          setSecret(state, id, state.secrets.has(from));
          state.standing.set(id, {
            ...need(state.standing, from, 'standing Alteration'),
            id,
            scope: { kind: 'scene', ...scene },
          });
        }
        state.scenes.set(
          scene.id,
          copyOf ? copyScene(state, sceneOf(state, copyOf), scene, copies) : plainScene(scene),
        );
        prepare(state, scene);
      },
      describe: ({ scene, copyOf }) => ({
        subject: scene.name,
        text: copyOf ? `was copied from ${copyOf.name}` : 'was added as a scene',
      }),
    },
  ),
  // Its lights are for a magic system to make something of.
  fact(
    'scene.imported',
    { scene, image: MapImage, scale: Scale, lights: z.array(Light) },
    {
      ...CHORE,
      replay: 'unaffected',
      fold(state, { scene, image, scale }) {
        state.scenes.set(scene.id, { ...plainScene(scene), image, scale });
        prepare(state, scene);
      },
      describe: ({ scene, image }) => ({ subject: scene.name, text: `was made from ${image.name}` }),
    },
  ),
  fact(
    'scene.switched',
    { scene },
    {
      ...CHORE,
      replay: 'unaffected',
      fold: (state, { scene }) => void (state.sceneId = sceneOf(state, scene).id),
      describe: ({ scene }) => ({ subject: 'The Director', text: `turned to ${scene.name}` }),
    },
  ),
  fact(
    'scene.shown',
    { scene, toldIds: z.array(Id) },
    {
      kind: 'session',
      everywhere: true,
      replay: 'unaffected',
      revises: telling,
      fold(state, shown, { onlyFor }) {
        // One that was taken back was never on stage.
        if (onlyFor) state.sceneId = sceneOf(state, shown.scene).id;
        else show(state, shown);
      },
      describe: ({ scene }) => ({
        subject: 'The scene',
        text: `moved to ${scene.name}`,
        story: { kind: 'arrival', scene },
      }),
    },
  ),
  fact(
    'scene.renamed',
    { scene, name: Name },
    {
      ...CHORE,
      keepsNames: true,
      sceneId: ({ scene }) => scene.id,
      replay: 'unaffected',
      fold(state, { scene, name }, { onlyFor }) {
        rename(state, sceneOf(state, scene), name);
        if (scene.name === FIRST_SCENE && !onlyFor) learnName(state, { id: scene.id, name });
      },
      describe: ({ scene, name }) => ({ subject: scene.name, text: `was renamed ${name}` }),
    },
  ),
  fact(
    'scene.noted',
    { scene, notes: Note },
    {
      ...CHORE,
      replay: 'unaffected',
      fold: (state, { scene, notes }) => void (sceneOf(state, scene).notes = notes),
      describe: ({ scene, notes }) => ({
        subject: scene.name,
        text: 'had its prep edited',
        details: details([['Now', notes]]),
      }),
    },
  ),
  fact(
    'scene.gathered',
    { placed: z.array(z.strictObject({ character: Ref, at: Point })) },
    {
      ...CHORE,
      ...ARRANGES,
      subjects: ({ placed }) => placed.map(({ character }) => character.id),
      replay: 'unaffected',
      fold: (state, { placed }) =>
        placed.forEach(({ character, at }) =>
          sceneOf(state).places.set(characterOf(state, character).id, at),
        ),
      describe: ({ placed }) => ({
        subject: list(placed.map(({ character }) => character.name)),
        text: 'came onto the map',
      }),
    },
  ),
  fact(
    'scene.rostered',
    { character: Ref, here: z.boolean() },
    {
      ...CHORE,
      concerns: ({ character }) => [character.id],
      subjects: ({ character }) => [character.id],
      replay: 'unaffected',
      fold: (state, { character, here }) =>
        here
          ? void sceneOf(state).roster.add(characterOf(state, character).id)
          : leaveScene(state, character),
      describe: ({ character, here }) => ({
        subject: character.name,
        text: here ? 'joined the scene' : 'left the scene',
      }),
    },
  ),
  fact(
    'scene.removed',
    { scene, current: Ref },
    {
      ...CHORE,
      sceneId: ({ scene }) => scene.id,
      replay: 'unaffected',
      fold(state, { scene, current }) {
        state.scenes.delete(sceneOf(state, scene).id);
        state.sceneId = sceneOf(state, current).id;
        for (const prop of state.props.values())
          if (prop.sceneId === scene.id && !prop.carrierId) removeProp(state, prop);
        for (const { id, scope } of state.standing.values()) {
          if (scope.kind === 'scene' && scope.id === scene.id) state.standing.delete(id);
        }
      },
      describe: ({ scene }) => ({ subject: scene.name, text: 'was removed, with all that was in it' }),
    },
  ),
  fact(
    'scene.pictured',
    { scene, image: MapImage.nullable(), fit: Fit.nullable() },
    {
      ...CHORE,
      ...OF_THE_MAP,
      replay: 'unaffected',
      fold(state, { scene, image, fit }) {
        sceneOf(state, scene).image = image;
        if (fit) applyFit(state, sceneOf(state, scene), fit);
      },
      describe: ({ scene, image }) => ({
        subject: scene.name,
        text: image ? `got the map ${image.name}` : 'became a plain grid',
      }),
    },
  ),
  fact(
    'scene.scaled',
    { scene, scale: Scale.refine(({ from, to }) => from.x !== to.x || from.y !== to.y) },
    {
      ...CHORE,
      ...OF_THE_MAP,
      replay: 'unaffected',
      fold: (state, { scene, scale }) => void (sceneOf(state, scene).scale = scale),
      describe: ({ scene, scale }, units) => ({
        subject: scene.name,
        text: `was scaled by a line of ${distance(scale.feet, units)}`,
      }),
    },
  ),
];
