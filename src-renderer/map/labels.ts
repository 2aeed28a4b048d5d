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
  /** With no clear place, 0 is shown anyway, 1 may cover markers of rank 2, and 2 is left out. */
  rank: number;
}

/** A marker's radius. */
export const MARKER_REMS = 1.1;

const overlap = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** Where each label goes, as an offset from its marker, clear of markers and of the labels before it. */
export function placeLabels(
  wanted: Wanted[],
  bounds: { width: number; height: number; covered: number },
  radius: number,
): Map<string, Point> {
  const gap = radius * 1.2;
  const markers: Rect[] = wanted.map(({ at }) => ({
    x: at.x - radius,
    y: at.y - radius,
    width: 2 * radius,
    height: 2 * radius,
  }));
  // No label covers another, or a marker that matters.
  const labels = markers.filter((_, index) => wanted[index]?.rank !== 2);
  const offsets = new Map<string, Point>();
  for (const { id, at, width, height, rank } of wanted) {
    const above = -gap - height;
    const left = -gap - width;
    const sides = [
      [-width / 2, gap],
      [-width / 2, above],
      [gap, -height / 2],
      [left, -height / 2],
      [0, above],
      [-width, gap],
      [gap, -height],
      [gap, 0],
      [left, -height],
      [left, 0],
    ];
    const rects = sides.map(([x = 0, y = 0]) => ({ x: at.x + x, y: at.y + y, width, height }));
    const inside = ({ x, y }: Rect): boolean =>
      x >= 0 && y >= bounds.covered && x + width <= bounds.width && y + height <= bounds.height;
    const free = rects.filter((rect) => inside(rect) && !labels.some((other) => overlap(rect, other)));
    const clear = free.find((rect) => !markers.some((other) => overlap(rect, other)));
    const rect = clear ?? (rank < 2 ? free[0] : undefined) ?? (rank === 0 ? rects[0] : undefined);
    if (!rect) continue;
    offsets.set(id, { x: rect.x - at.x, y: rect.y - at.y });
    labels.push(rect);
  }
  return offsets;
}
