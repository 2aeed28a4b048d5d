import type { Point } from '#shared/model/basics';
import { placingGap, type Box } from '#shared/model/map';
import type { SceneView } from '#shared/views/map';
import { apart, boxOf, centreOf, distanceTo, grown, nearestIn } from '../drawing/boxes';
import { GRID_FEET } from '../drawing/grid';

const TRIES = 400;
const GOLDEN_ANGLE = 2.4;
/** How far from the others a newcomer stands, as a share of the view's shorter side. */
const ELBOW_ROOM = 0.12;

type Scene = Pick<SceneView, 'image' | 'unitsPerFoot' | 'markers' | 'zones'>;

/**
 * A spot near the middle of the view for `count` newcomers to stand round. In order of importance, it is clear of
 * every zone, on the picture, in sight, and apart from other markers.
 */
export function freeSpot({ image, unitsPerFoot, markers, zones }: Scene, view: Box, count = 1): Point {
  const square = GRID_FEET * unitsPerFoot;
  const gap = placingGap(image, unitsPerFoot);
  const groupRadius = count > 1 ? gap * Math.ceil(Math.sqrt(count)) : 0;
  const elbowRoom = Math.max(square * 0.9, Math.min(view.width, view.height) * ELBOW_ROOM);
  const picture = image && grown(boxOf(image), -square / 2);
  const inSight = grown(view, -Math.min(view.width, view.height) * 0.06);
  const middle = picture ? nearestIn(picture, centreOf(view)) : centreOf(view);

  const spots = Array.from({ length: TRIES }, (_, turn) => {
    const radius = (Math.sqrt(turn) * elbowRoom) / 2;
    return {
      x: Math.round((middle.x + radius * Math.cos(turn * GOLDEN_ANGLE)) / square) * square,
      y: Math.round((middle.y + radius * Math.sin(turn * GOLDEN_ANGLE)) / square) * square,
    };
  });
  const clearOfZones = (spot: Point, room: number): boolean =>
    zones.every(({ point, radius }) => apart(point, spot) > radius + room);
  const clearOfMarkers = (spot: Point, room: number): boolean =>
    markers.every(({ at }) => apart(at, spot) >= room);
  const wishes: ((spot: Point) => boolean)[] = [
    (spot) => clearOfZones(spot, square / 10),
    (spot) => !picture || distanceTo(picture, spot) === 0,
    (spot) => clearOfZones(spot, groupRadius),
    (spot) => clearOfMarkers(spot, square * 0.9),
    (spot) => distanceTo(inSight, spot) === 0,
    (spot) => clearOfMarkers(spot, gap * 0.9),
    (spot) => clearOfMarkers(spot, elbowRoom),
    (spot) => clearOfMarkers(spot, groupRadius),
  ];
  // Zones may cover every spot that was tried.
  const pastZones = Math.max(middle.x, ...zones.map(({ point, radius }) => point.x + radius + square));
  let best = spots.some((spot) => clearOfZones(spot, square / 10)) ? spots : [{ x: pastZones, y: middle.y }];
  for (const wish of wishes) if (best.some(wish)) best = best.filter(wish);
  return best[0] ?? middle;
}
