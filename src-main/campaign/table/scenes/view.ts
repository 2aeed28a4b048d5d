import { ref, type Ref } from '#shared/model/basics';
import type { MapView, Marker } from '#shared/views/map';
import { unitsPerFoot } from '../../../rules/geometry';
import { lookOf } from '../characters/look';
import type { Moment } from '../moment';
import { sceneOf } from '../state';
import { bodyWith, placeOf, stanceOf } from './places';

/** A character or a prop as it is drawn, if it is on the map. */
export function markersFor({ state }: Moment, thing: Ref, kind: Marker['kind']): Marker[] {
  const at = placeOf(state, thing.id);
  const { carrierId = null, bodyOf: ownerId } = state.props.get(thing.id) ?? {};
  const character = state.characters.get(thing.id);
  const isOnOwner = !!ownerId && bodyWith(state, ownerId)?.id === thing.id;
  return at
    ? [
        {
          ...ref(thing),
          kind,
          at,
          secret: state.secrets.has(thing.id),
          stance: stanceOf(state, thing.id),
          look: character ? lookOf(character) : null,
          source: null,
          fallen: state.fallen.has(thing.id),
          carrierId: isOnOwner ? ownerId : carrierId,
        },
      ]
    : [];
}

/** `below` are the systems' own markers, which are drawn under tokens and characters. */
export function mapView(moment: Moment, below: Marker[]): MapView {
  const { state } = moment;
  const { name, image, scale } = sceneOf(state);
  const markers = [
    ...below,
    ...[...state.props.values()].flatMap((each) =>
      each.role === 'token' ? markersFor(moment, each, 'token') : [],
    ),
    ...[...state.characters.values()].flatMap((each) => markersFor(moment, each, 'character')),
  ];
  return { name, image, unitsPerFoot: unitsPerFoot(scale), markers };
}
