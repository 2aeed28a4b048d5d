/** Where labels go. Everything here is in pixels. */
import type { Point } from '#shared/model/basics';
import type { Box } from '#shared/model/map';
import { apart, centreOf, distanceTo, overlap, type Size } from './boxes';

/** A marker as it is drawn. */
export interface Disc extends Point {
  id: string;
  radius: number;
}

export interface Wanted extends Size {
  /** The marker that it stands by, if it has one. */
  markerId: string | null;
  /** Places for its middle that are tried first, such as along a line or round a zone. */
  centres?: Point[];
  /** A label that comes and goes with the pointer moves no other. */
  isPassing?: boolean;
}

const GAP = 3;

/** Below comes first, as that is where a reader looks. */
function placesRound({ x, y, radius }: Disc, { width, height }: Size): Point[] {
  const reach = radius + GAP;
  const lefts = [x - width / 2, x - radius, x + radius - width, x, x - width];
  const tops = [y - height / 2, y, y - height, y + radius / 2, y - radius / 2 - height];
  const aboveAndBelow = lefts.flatMap((left) => [
    { x: left, y: y + reach },
    { x: left, y: y - reach - height },
  ]);
  const beside = tops.flatMap((top) => [
    { x: x + reach, y: top },
    { x: x - reach - width, y: top },
  ]);
  return [...aboveAndBelow, ...beside];
}

/** Slides a label in from the edge of the map. */
const inside = (bounds: Size, { x, y }: Point, { width, height }: Size): Box => ({
  x: Math.max(0, Math.min(x, bounds.width - width)),
  y: Math.max(0, Math.min(y, bounds.height - height)),
  width,
  height,
});

/** Where a label could stand if it were the only one, the best first. */
function choicesFor(label: Wanted, markers: Disc[], bounds: Size): Box[] {
  const { markerId, centres = [], width, height } = label;
  const own = markers.find(({ id }) => id === markerId);
  const others = markers.filter((marker) => marker !== own);
  const isOffOwn = (box: Box): boolean => !own || distanceTo(box, own) >= own.radius;

  // A label at one of its `centres` keeps well away from other markers, so that it is not taken for theirs.
  const given = centres
    .map(({ x, y }) => ({ x: x - width / 2, y: y - height / 2, width, height }))
    .filter((box) => apart(box, inside(bounds, box, label)) === 0 && isOffOwn(box))
    .filter((box) => others.every((other) => distanceTo(box, other) >= 2 * other.radius));
  if (!own) return given;

  const round = placesRound(own, label)
    .map((corner) => inside(bounds, corner, label))
    .filter(isOffOwn)
    .filter((box) => {
      const toOwn = distanceTo(box, own);
      return others.every((other) => distanceTo(box, other) > Math.max(toOwn, other.radius));
    });
  // A long label is read from its middle, so places are best whose middle is also nearest to its own marker.
  const plainest = round.filter((box) => {
    const middle = centreOf(box);
    return others.every((other) => apart(middle, other) > apart(middle, own));
  });
  return [...new Set([...given, ...plainest, ...round])];
}

/**
 * A place for each label, the earlier ones choosing first, or `null` where there is none.
 * No label covers a marker or another label, or stands nearer to another marker than to its own.
 */
export function placeLabels(wanted: Wanted[], markers: Disc[], bounds: Size): (Box | null)[] {
  const labels = wanted.map((label) => ({ ...label, choices: choicesFor(label, markers, bounds) }));
  type Label = (typeof labels)[number];
  const places = new Map<Label, Box>();
  const inTheWayOf = (box: Box): Label[] =>
    [...places].filter(([, place]) => overlap(box, place)).map(([label]) => label);

  /** Clears a place, if just one label is in the way and it has somewhere else to go. */
  function makeRoom(box: Box): boolean {
    const [blocker, ...more] = inTheWayOf(box);
    if (!blocker || more.length > 0) return false;
    const elsewhere = blocker.choices.find(
      (choice) => !overlap(choice, box) && inTheWayOf(choice).every((label) => label === blocker),
    );
    if (elsewhere) places.set(blocker, elsewhere);
    return !!elsewhere;
  }

  for (const label of labels) {
    const free = label.choices.find((box) => inTheWayOf(box).length === 0);
    const place = free ?? (label.isPassing ? undefined : label.choices.find(makeRoom));
    if (place) places.set(label, place);
  }
  return labels.map((label) => places.get(label) ?? null);
}
