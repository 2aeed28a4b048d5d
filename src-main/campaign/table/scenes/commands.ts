import { ref } from '#shared/model/basics';
import { refuse } from '#shared/result';
import { roundFeet, span } from '../../../rules/geometry';
import type { FactsOf } from '../fact';
import type { Commands } from '../handlers';
import { refuseClash, withChanges } from '../merge';
import { numbered, withIds } from '../numbering';
import { activeCharacters, characterOf, need, sceneOf } from '../state';
import type { sceneFacts } from './facts';
import type { markerFacts } from './marker-facts';
import { fitTo, scaleAcross } from './picture';
import { bodyWith, markerOf } from './places';
import { spotsRound } from './spots';

export const sceneCommands = {
  'scene.add'({ name, copyOf }, { state, id }) {
    const copies = [...state.props.values()]
      .filter(({ sceneId, carrierId }) => sceneId === copyOf && carrierId === null)
      .filter(({ bodyOf }) => !bodyOf)
      .map(({ id: from, role }, index) => ({
        from,
        to: `${id}.${index}`,
        ...(role === 'token' && { unharmed: true as const }),
      }));
    return {
      type: 'scene.added',
      scene: { id, name },
      copyOf: copyOf === null ? null : ref(sceneOf(state, copyOf)),
      copies,
      standing: [...state.standing.values()]
        .filter(({ scope }) => scope.kind === 'scene' && scope.id === copyOf)
        .map((each, index) => ({ from: each.id, to: `${id}.s${index}` })),
    };
  },

  'scene.switch': ({ sceneId }, { state }) => ({
    type: 'scene.switched',
    scene: ref(sceneOf(state, sceneId)),
  }),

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

  'scene.image'({ image, sceneId, feet, lights = [] }, { state }) {
    const scene = sceneOf(state, sceneId ?? state.sceneId);
    // The lights are added next, and a new Source goes into the scene that is open.
    if (lights.length > 0 && scene.id !== state.sceneId) refuse(`Turn to ${scene.name} to give it this map.`);
    return {
      type: 'scene.pictured',
      scene: ref(scene),
      image,
      fit: image && feet ? fitTo(scene, image, feet) : null,
    };
  },
  'scene.import': ({ name, image, feet, lights }, { id }) => ({
    type: 'scene.imported',
    scene: { id, name },
    image,
    scale: scaleAcross(image, feet),
    lights,
  }),
  'scene.scale'({ from, to, feet }, { state }) {
    if (span(from, to) < 0.01) refuse('Draw a longer line to set the scale.');
    return { type: 'scene.scaled', scene: ref(sceneOf(state)), scale: { from, to, feet: roundFeet(feet) } };
  },

  'scene.note'({ sceneId, was, ...edited }, { state }) {
    const scene = sceneOf(state, sceneId);
    refuseClash(scene, was, edited);
    return {
      type: 'scene.noted',
      scene: ref(scene),
      notes: withChanges(scene.notes, was && was.notes, edited.notes),
    };
  },
  'scene.roster': ({ characterId, here }, { state }) => ({
    type: 'scene.rostered',
    character: ref(characterOf(state, characterId)),
    here,
  }),
  'scene.gather'({ at }, now) {
    // The hidden stand last, so that they leave no gap in the party.
    const absent = activeCharacters(now.state)
      .filter(({ id, npc }) => !npc && !now.state.fallen.has(id) && !sceneOf(now.state).places.has(id))
      .sort((a, b) => Number(now.state.secrets.has(a.id)) - Number(now.state.secrets.has(b.id)));
    const spots = spotsRound(
      now,
      at,
      absent.length || refuse('All of the party who are on their feet are on this map already.'),
    );
    return {
      type: 'scene.gathered',
      placed: absent.map((each, index) => ({ character: ref(each), at: spots[index] ?? at })),
    };
  },

  'token.add'({ name, secret, at, stance, limit, notes, cold, count }, now) {
    const { names, renumbered } = numbered(now, { name, secret, count });
    const spots = count > 1 ? spotsRound(now, at, count) : [];
    const [first, ...more] = withIds(now.id, names).map((token, index) => ({
      token,
      at: spots[index] ?? at,
    }));
    return {
      type: 'token.added',
      ...(first ?? refuse('Add at least one.')),
      secret,
      stance,
      limit,
      notes,
      cold,
      more,
      renumbered,
    };
  },
  'token.edit'({ tokenId, was, ...edited }, now) {
    const {
      name: before,
      stance = 'foe',
      limit = null,
      notes = '',
      cold = false,
    } = need(now.state.props, tokenId, 'token');
    refuseClash({ notes }, was, edited);
    const changed = withChanges(
      { name: before, secret: now.state.secrets.has(tokenId), stance, limit, notes, cold },
      was,
      edited,
    );
    const {
      names: [name = before],
      renumbered,
    } = numbered(now, changed, tokenId);
    return { type: 'token.edited', token: { id: tokenId, name: before }, ...changed, name, renumbered };
  },

  'marker.move'({ markerId, to }, { state }) {
    const marker = ref(markerOf(state, markerId));
    const prop = state.props.get(markerId);
    if (prop?.carrierId) refuse(`${marker.name} is carried, and moves with its carrier.`);
    if (prop && prop.sceneId !== state.sceneId) refuse(`${marker.name} is in another scene.`);
    if (state.characters.get(markerId)?.retired) refuse(`${marker.name} is retired.`);
    const body = bodyWith(state, markerId);
    return { type: 'marker.moved', marker, to, ...(body && { bodyId: body.id }) };
  },

  'marker.remove': ({ markerId }, { state }) => ({
    type: 'marker.removed',
    marker: ref(markerOf(state, markerId)),
  }),
} satisfies Partial<Commands<FactsOf<typeof sceneFacts> | FactsOf<typeof markerFacts>>>;
