import type { Point } from '#shared/model/basics';
import type { Scale } from '#shared/model/map';

/** The distance between two points, in map units. */
export const span = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);

export const unitsPerFoot = ({ from, to, feet }: Scale): number => span(from, to) / feet;

/** Ruling: distance is rounded to 0.01 ft before any rule reads it. */
export const roundFeet = (feet: number): number => Math.round(feet * 100) / 100;

export const feetBetween = (a: Point, b: Point, scale: Scale): number =>
  roundFeet(span(a, b) / unitsPerFoot(scale));

export const along = (a: Point, b: Point, share: number): Point => ({
  x: a.x + (b.x - a.x) * share,
  y: a.y + (b.y - a.y) * share,
});

/** How far along the line from `a` to `b` (0 to 1) it enters the circle, or `null` if it does not. */
export function entering(a: Point, b: Point, centre: Point, radius: number): number | null {
  const length = span(a, b);
  if (length === 0) return null;
  const nearest = ((centre.x - a.x) * (b.x - a.x) + (centre.y - a.y) * (b.y - a.y)) / length ** 2;
  const miss = span(along(a, b, nearest), centre);
  if (miss > radius) return null;
  const share = nearest - Math.sqrt(radius ** 2 - miss ** 2) / length;
  return share >= 0 && share <= 1 ? share : null;
}
