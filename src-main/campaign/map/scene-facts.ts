import { z } from 'zod';
import { distance } from '#shared/format';
import { Id, Name, Point, Ref } from '#shared/model/basics';
import { MapImage, Scale } from '#shared/model/map';
import { fact } from '../fact';
import { need, sceneOf, setSecret, type Scene, type State } from '../state';
import { markerOf } from './places';

export const plainScene = ({ id, name }: Ref): Scene => ({
  id,
  name,
  image: null,
  scale: { from: { x: 0, y: 0 }, to: { x: 100, y: 0 }, feet: 10 },
  places: new Map(),
  typed: new Map(),
});

const Copies = z.array(z.strictObject({ from: Id, to: Id }));

function copyScene(
  state: State,
  original: Scene,
  { id: sceneId, name }: Ref,
  copies: z.infer<typeof Copies>,
): Scene {
  const newIds = new Map(copies.map(({ from, to }) => [from, to]));
  for (const [from, id] of newIds) {
    const source = state.sources.get(from);
    if (source) state.sources.set(id, { ...source, id, sceneId });
    else state.targets.set(id, { ...need(state.targets, from, 'token'), id, sceneId });
    setSecret(state, id, state.secrets.has(from));
  }
  const rekeyed = <T>(map: Map<string, T>): Map<string, T> =>
    new Map([...map].map(([id, value]) => [newIds.get(id) ?? id, structuredClone(value)]));
  return { ...original, id: sceneId, name, places: rekeyed(original.places), typed: rekeyed(original.typed) };
}

const chore = { kind: 'setup', housekeeping: true } as const;
const scene = Ref;
const secret = z.boolean();

export const sceneFacts = [
  fact(
    'scene.added',
    { name: Name, copyOf: Ref.nullable(), copies: Copies },
    {
      ...chore,
      fold(state, { name, copyOf, copies }, { id }) {
        state.scenes.set(
          id,
          copyOf ? copyScene(state, sceneOf(state, copyOf), { id, name }, copies) : plainScene({ id, name }),
        );
        state.sceneId = id;
      },
      tell: ({ name, copyOf }) => ({
        subject: name,
        text: copyOf ? `was copied from ${copyOf.name}` : 'was added as a scene',
      }),
    },
  ),
  fact(
    'scene.switched',
    { scene },
    {
      kind: 'session',
      fold: (state, { scene }) => void (state.sceneId = sceneOf(state, scene).id),
      tell: ({ scene }) => ({ subject: 'The scene', text: `moved to ${scene.name}` }),
    },
  ),
  fact(
    'scene.renamed',
    { scene, name: Name },
    {
      ...chore,
      fold: (state, { scene, name }) => void (sceneOf(state, scene).name = name),
      tell: ({ scene, name }) => ({ subject: scene.name, text: `was renamed ${name}` }),
    },
  ),
  fact(
    'scene.removed',
    { scene, current: Ref },
    {
      ...chore,
      fold(state, { scene, current }) {
        state.scenes.delete(sceneOf(state, scene).id);
        state.sceneId = sceneOf(state, current).id;
        for (const source of state.sources.values()) {
          if (source.sceneId !== scene.id) continue;
          if (source.carrierId) source.sceneId = current.id;
          else state.sources.delete(source.id);
        }
        for (const { id, sceneId } of state.targets.values())
          if (sceneId === scene.id) state.targets.delete(id);
        for (const { id, scope } of state.standing.values()) {
          if (scope.kind === 'scene' && scope.id === scene.id) state.standing.delete(id);
        }
      },
      tell: ({ scene }) => ({ subject: scene.name, text: 'was removed, with its Sources and tokens' }),
    },
  ),
  fact(
    'scene.pictured',
    { scene, image: MapImage.nullable() },
    {
      ...chore,
      fold: (state, { scene, image }) => void (sceneOf(state, scene).image = image),
      tell: ({ scene, image }) => ({
        subject: scene.name,
        text: image ? `got the map ${image.name}` : 'became a plain grid',
      }),
    },
  ),
  fact(
    'scene.scaled',
    { scene, scale: Scale.refine(({ from, to }) => from.x !== to.x || from.y !== to.y) },
    {
      ...chore,
      fold: (state, { scene, scale }) => void (sceneOf(state, scene).scale = scale),
      tell: ({ scene, scale }, units) => ({
        subject: scene.name,
        text: `was scaled by a line of ${distance(scale.feet, units)}`,
      }),
    },
  ),
  fact(
    'target.added',
    { name: Name, secret, at: Point },
    {
      ...chore,
      fold(state, { name, secret, at }, { id }) {
        state.targets.set(id, { id, name, sceneId: state.sceneId });
        sceneOf(state).places.set(id, at);
        setSecret(state, id, secret);
      },
      tell: ({ name }) => ({ subject: name, text: 'was put on the map' }),
    },
  ),
  fact(
    'target.edited',
    { target: Ref, name: Name, secret },
    {
      ...chore,
      fold(state, { target, name, secret }) {
        need(state.targets, target, 'token').name = name;
        setSecret(state, target.id, secret);
      },
      tell: ({ target, name }) => ({
        subject: target.name,
        text: name === target.name ? 'was edited' : `was renamed ${name}`,
      }),
    },
  ),
  fact(
    'marker.moved',
    { marker: Ref, to: Point },
    {
      ...chore,
      fold: (state, { marker, to }) => void sceneOf(state).places.set(markerOf(state, marker).id, to),
      tell: ({ marker }) => ({ subject: marker.name, text: 'moved on the map' }),
    },
  ),
  fact(
    'marker.removed',
    { marker: Ref },
    {
      ...chore,
      fold(state, { marker }) {
        const { id } = markerOf(state, marker);
        sceneOf(state).places.delete(id);
        const carrierId = state.sources.get(id)?.carrierId;
        if (carrierId) state.lastCarriers.set(id, carrierId);
        state.targets.delete(id);
        state.sources.delete(id);
      },
      tell: ({ marker }) => ({ subject: marker.name, text: 'was taken out of the scene' }),
    },
  ),
];
