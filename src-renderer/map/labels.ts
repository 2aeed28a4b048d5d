import type { Point } from '#shared/model/basics';

interface Rect extends Point {
  width: number;
  height: number;
}

export interface Wanted {
  id: string;
  at: Point;
  width: number;
  height: number;
  /** Shown even if there is no clear place for it. */
  always: boolean;
}

export const MARKER_RADIUS = 15;

const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Where each label goes, as an offset from its marker, clear of markers and earlier labels. One with no room is left out. */
export function placeLabels(wanted: Wanted[], bounds: { width: number; height: number }): Map<string, Point> {
  const reach = MARKER_RADIUS + 3;
  const taken: Rect[] = wanted.map(({ at }) => ({
    x: at.x - MARKER_RADIUS,
    y: at.y - MARKER_RADIUS,
    width: 2 * MARKER_RADIUS,
    height: 2 * MARKER_RADIUS,
  }));
  const offsets = new Map<string, Point>();
  for (const { id, at, width, height, always } of wanted) {
    const sides = [
      { x: -width / 2, y: reach },
      { x: -width / 2, y: -reach - height },
      { x: reach, y: -height / 2 },
      { x: -reach - width, y: -height / 2 },
      { x: 0, y: -reach - height },
      { x: -width, y: reach },
      { x: reach, y: -height },
    ];
    const rectAt = (side: Point): Rect => ({ x: at.x + side.x, y: at.y + side.y, width, height });
    const clear = (side: Point): boolean => {
      const rect = rectAt(side);
      const inside =
        rect.x >= 0 && rect.y >= 0 && rect.x + width <= bounds.width && rect.y + height <= bounds.height;
      return inside && !taken.some((other) => overlap(rect, other));
    };
    const side = sides.find(clear) ?? (always ? sides[0] : undefined);
    if (!side) continue;
    offsets.set(id, side);
    taken.push(rectAt(side));
  }
  return offsets;
}
