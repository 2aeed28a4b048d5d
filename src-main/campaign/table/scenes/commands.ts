import { ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import { roundFeet, span } from '../../../rules/geometry';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { withChanges } from '../merge';
import { need, sceneOf } from '../state';
import type { sceneFacts } from './facts';
import { markerOf } from './places';

export const sceneCommands = {
  'scene.add'({ name, copyOf }, { state, id }) {
    const copies = [...state.props.values()]
      .filter(({ sceneId, carrierId }) => sceneId === copyOf && carrierId === null)
      .map((each, index) => ({ from: each.id, to: `${id}.${index}` }));
    return {
      type: 'scene.added',
      scene: { id, name },
      copyOf: copyOf === null ? null : ref(sceneOf(state, copyOf)),
      copies,
    };
  },

  'scene.switch': ({ sceneId }, { state }) => ({
    type: 'scene.switched',
    scene: ref(sceneOf(state, sceneId)),
  }),

  'scene.show'({ sceneId }, { state, visibility }) {
    const scene = ref(sceneOf(state, sceneId));
    if (state.stageId === sceneId && !visibility.hides(sceneId))
      refuse(`The players see ${scene.name} already.`);
    return { type: 'scene.shown', scene };
  },

  'scene.rename': ({ sceneId, name }, { state }) => ({
    type: 'scene.renamed',
    scene: ref(sceneOf(state, sceneId)),
    name,
  }),

  'scene.remove'({ sceneId }, { state }) {
    const others = [sceneOf(state), ...state.scenes.values()].filter(({ id }) => id !== sceneId);
    const current = others[0] ?? refuse('A campaign keeps at least one scene.');
    return { type: 'scene.removed', scene: ref(sceneOf(state, sceneId)), current: ref(current) };
  },

  'scene.image': ({ image }, { state }) => ({ type: 'scene.pictured', scene: ref(sceneOf(state)), image }),

  'scene.scale'({ from, to, feet }, { state }) {
    if (span(from, to) < 0.01) refuse('Draw a longer line to set the scale.');
    return { type: 'scene.scaled', scene: ref(sceneOf(state)), scale: { from, to, feet: roundFeet(feet) } };
  },

  'token.add': ({ name, secret, at }, { id }) => ({ type: 'token.added', token: { id, name }, secret, at }),

  'token.edit'({ tokenId, was, ...edited }, { state, visibility }) {
    const token = ref(need(state.props, tokenId, 'token'));
    const present = { name: token.name, secret: visibility.isMarked(tokenId) };
    return { type: 'token.edited', token, ...withChanges(present, was, edited) };
  },
  'marker.move'({ markerId, to }, { state }) {
    const marker = ref(markerOf(state, markerId));
    const prop = state.props.get(markerId);
    if (prop?.carrierId) refuse(`${marker.name} is carried, and moves with its carrier.`);
    if (prop && prop.sceneId !== state.sceneId) refuse(`${marker.name} is in another scene.`);
    if (state.characters.get(markerId)?.retired) refuse(`${marker.name} is retired.`);
    return { type: 'marker.moved', marker, to };
  },

  'marker.remove': ({ markerId }, { state }) => ({
    type: 'marker.removed',
    marker: ref(markerOf(state, markerId)),
  }),
} satisfies Partial<Commands<FactsOf<typeof sceneFacts>>>;
