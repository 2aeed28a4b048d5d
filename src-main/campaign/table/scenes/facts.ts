import { z } from 'zod';
import { distance } from '#shared/format';
import { Id, Name, Point, Ref } from '#shared/model/basics';
import { MapImage, Scale } from '#shared/model/map';
import { CHORE, fact } from '../fact';
import { noteRename } from '../names';
import { need, sceneOf, setSecret, type Scene, type TableState } from '../state';
import { editedText } from '../wording';
import { markerOf, removeProp } from './places';

export const plainScene = ({ id, name }: Ref): Scene => ({
  id,
  name,
  image: null,
  scale: { from: { x: 0, y: 0 }, to: { x: 100, y: 0 }, feet: 10 },
  places: new Map(),
  distances: new Map(),
});

const Copies = z.array(z.strictObject({ from: Id, to: Id }));

function copyScene(
  state: TableState,
  original: Scene,
  { id: sceneId, name }: Ref,
  copies: z.infer<typeof Copies>,
): Scene {
  const newIds = new Map(copies.map(({ from, to }) => [from, to]));
  for (const [from, id] of newIds) {
    state.props.set(id, { ...need(state.props, from, 'marker'), id, sceneId, copyOf: from });
    setSecret(state, id, state.secrets.has(from));
  }
  const rekeyed = <T>(map: Map<string, T>): Map<string, T> =>
    new Map([...map].map(([id, value]) => [newIds.get(id) ?? id, structuredClone(value)]));
  return {
    ...original,
    id: sceneId,
    name,
    places: rekeyed(original.places),
    distances: rekeyed(original.distances),
  };
}

const scene = Ref;
const secret = z.boolean();

function show(state: TableState, { scene }: { scene: Ref }): void {
  state.sceneId = state.stageId = sceneOf(state, scene).id;
  setSecret(state, scene.id, false);
}

export const sceneEvents = [
  // Only a migrated campaign has this: a scene that it was played in, in the open, without being switched to.
  fact(
    'scene.played',
    { scene },
    { ...CHORE, fold: show, describe: ({ scene }) => ({ subject: scene.name, text: 'was played in' }) },
  ),
];

export const sceneFacts = [
  fact(
    'scene.added',
    { scene, copyOf: Ref.nullable(), copies: Copies },
    {
      ...CHORE,
      fold(state, { scene, copyOf, copies }) {
        state.scenes.set(
          scene.id,
          copyOf ? copyScene(state, sceneOf(state, copyOf), scene, copies) : plainScene(scene),
        );
        state.sceneId = scene.id;
        setSecret(state, scene.id, true);
      },
      describe: ({ scene, copyOf }) => ({
        subject: scene.name,
        text: copyOf ? `was copied from ${copyOf.name}` : 'was added as a scene',
      }),
    },
  ),
  fact(
    'scene.switched',
    { scene },
    {
      ...CHORE,
      fold: (state, { scene }) => void (state.sceneId = sceneOf(state, scene).id),
      describe: ({ scene }) => ({ subject: 'The Director', text: `turned to ${scene.name}` }),
    },
  ),
  fact(
    'scene.shown',
    { scene },
    {
      kind: 'session',
      everywhere: true,
      fold: show,
      describe: ({ scene }) => ({ subject: 'The scene', text: `moved to ${scene.name}` }),
      public: ({ scene }, visibility) => !visibility.hides(scene.id),
    },
  ),
  fact(
    'scene.renamed',
    { scene, name: Name },
    {
      ...CHORE,
      keepsNames: true,
      fold(state, { scene, name }) {
        noteRename(state, sceneOf(state, scene), name);
        sceneOf(state, scene).name = name;
      },
      describe: ({ scene, name }) => ({ subject: scene.name, text: `was renamed ${name}` }),
    },
  ),
  fact(
    'scene.removed',
    { scene, current: Ref },
    {
      ...CHORE,
      fold(state, { scene, current }) {
        state.scenes.delete(sceneOf(state, scene).id);
        state.sceneId = sceneOf(state, current).id;
        for (const prop of state.props.values())
          if (prop.sceneId === scene.id && !prop.carrierId) removeProp(state, prop);
        for (const { id, scope } of state.standing.values()) {
          if (scope.kind === 'scene' && scope.id === scene.id) state.standing.delete(id);
        }
      },
      describe: ({ scene }) => ({ subject: scene.name, text: 'was removed, with its Sources and tokens' }),
    },
  ),
  fact(
    'scene.pictured',
    { scene, image: MapImage.nullable() },
    {
      ...CHORE,
      fold: (state, { scene, image }) => void (sceneOf(state, scene).image = image),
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
      fold: (state, { scene, scale }) => void (sceneOf(state, scene).scale = scale),
      describe: ({ scene, scale }, units) => ({
        subject: scene.name,
        text: `was scaled by a line of ${distance(scale.feet, units)}`,
      }),
    },
  ),
  fact(
    'token.added',
    { token: Ref, secret, at: Point },
    {
      ...CHORE,
      fold(state, { token, secret, at }) {
        state.props.set(token.id, { ...token, role: 'token', sceneId: state.sceneId, carrierId: null });
        sceneOf(state).places.set(token.id, at);
        setSecret(state, token.id, secret);
      },
      describe: ({ token }) => ({ subject: token.name, text: 'was put on the map' }),
    },
  ),
  fact(
    'token.edited',
    { token: Ref, name: Name, secret },
    {
      ...CHORE,
      keepsNames: true,
      fold(state, { token, name, secret }) {
        const edited = need(state.props, token, 'token');
        noteRename(state, edited, name);
        edited.name = name;
        setSecret(state, token.id, secret);
      },
      describe: ({ token, name }) => ({ subject: token.name, text: editedText(token, name) }),
    },
  ),
  fact(
    'marker.moved',
    { marker: Ref, to: Point },
    {
      ...CHORE,
      concerns: ({ marker }) => [marker.id],
      fold: (state, { marker, to }) => void sceneOf(state).places.set(markerOf(state, marker).id, to),
      describe: ({ marker }) => ({ subject: marker.name, text: 'moved on the map' }),
    },
  ),
  fact(
    'marker.removed',
    { marker: Ref },
    {
      ...CHORE,
      concerns: ({ marker }) => [marker.id],
      fold(state, { marker }) {
        sceneOf(state).places.delete(markerOf(state, marker).id);
        const prop = state.props.get(marker.id);
        if (prop) removeProp(state, prop);
      },
      describe: ({ marker }) => ({ subject: marker.name, text: 'was taken out of the scene' }),
    },
  ),
];
