/** Plane geometry for drawing. Distances in the game are measured by the main process. */
import type { Point } from '#shared/model/basics';
import type { Box } from '#shared/model/map';

export type Size = Pick<Box, 'width' | 'height'>;

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(value, most));

export const apart = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const centreOf = ({ x, y, width, height }: Box): Point => ({ x: x + width / 2, y: y + height / 2 });

export const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The point of a box that is nearest to a given point. */
export const nearestIn = (box: Box, { x, y }: Point): Point => ({
  x: clamp(x, box.x, box.x + box.width),
  y: clamp(y, box.y, box.y + box.height),
});

export const distanceTo = (box: Box, point: Point): number => apart(nearestIn(box, point), point);

/** A negative margin shrinks it. */
export const grown = ({ x, y, width, height }: Box, margin: number): Box => ({
  x: x - margin,
  y: y - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export const cornersOf = ({ x, y, width, height }: Box): Point[] => [
  { x, y },
  { x: x + width, y: y + height },
];

export const boxOf = ({ width, height }: Size): Box => ({ x: 0, y: 0, width, height });

/** The least box that holds these points, widened about its middle to `least` each way. */
export function boxRound(points: Point[], least = 0): Box {
  const xs = points.length > 0 ? points.map(({ x }) => x) : [0];
  const ys = points.length > 0 ? points.map(({ y }) => y) : [0];
  const width = Math.max(least, Math.max(...xs) - Math.min(...xs));
  const height = Math.max(least, Math.max(...ys) - Math.min(...ys));
  return {
    x: (Math.min(...xs) + Math.max(...xs) - width) / 2,
    y: (Math.min(...ys) + Math.max(...ys) - height) / 2,
    width,
    height,
  };
}
