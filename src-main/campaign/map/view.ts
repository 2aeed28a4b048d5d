import type { Marker, MapView, SceneView, Zone } from '#shared/views/map';
import { unitsPerFoot } from '../../rules/geometry';
import { conditionsOf, nearHolds, waitingSpells } from '../spells/conditions';
import { ref, sceneOf, type Source, type State } from '../state';
import { burning, placeOf, sourcesAtHand } from './places';

const MOST_RINGS = 30;

function glow(source: Source, perFoot: number): Marker['source'] {
  const { left, full, out, falloff } = source;
  const rings = Array.from(
    { length: falloff === null ? 0 : Math.min(burning(source), MOST_RINGS) },
    (_, step) => ({
      radius: (step + 1) * (falloff ?? 0) * perFoot,
      thaums: left - step,
    }),
  );
  return { left, full, out, rings };
}

export function mapView(state: State): MapView {
  const { name, image, scale } = sceneOf(state);
  const perFoot = unitsPerFoot(scale);
  const marker = (kind: Marker['kind'], thing: { id: string; name: string }, source?: Source): Marker[] => {
    const at = placeOf(state, thing.id);
    if (!at) return [];
    const secret = state.secrets.has(thing.id);
    return [
      {
        ...ref(thing),
        kind,
        at,
        secret,
        source: source ? glow(source, perFoot) : null,
        carrierId: source?.carrierId ?? null,
      },
    ];
  };
  const markers = [
    ...sourcesAtHand(state).flatMap((each) => marker('source', each, each)),
    ...[...state.targets.values()].flatMap((each) => marker('target', each)),
    ...[...state.characters.values()].flatMap((each) => marker('character', each)),
  ];
  return { name, image, unitsPerFoot: perFoot, markers };
}

export function sceneView(state: State): SceneView {
  const map = mapView(state);
  const zones = waitingSpells(state).flatMap((spell) =>
    conditionsOf(state, spell).flatMap(({ rule }): Zone[] =>
      rule.kind === 'near' && rule.scene.id === state.sceneId
        ? [
            {
              text: spell.name,
              point: rule.point,
              radius: rule.feet * map.unitsPerFoot,
              holds: nearHolds(state, rule, spell.maker.id),
            },
          ]
        : [],
    ),
  );
  const sources = sourcesAtHand(state).map(
    ({ id, name, kind, full, falloff, tended, carrierId, left, out, refillsAt }) => ({
      ...{ id, name, kind, full, falloff, tended, carrierId, left, out, refillsAt },
      secret: state.secrets.has(id),
    }),
  );
  return { ...map, id: state.sceneId, sources, zones };
}
