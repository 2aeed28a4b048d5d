/** Which part of a map to show, in map units. */
import type { Point } from '#shared/model/basics';
import type { Box } from '#shared/model/map';
import type { MapView } from '#shared/views/map';
import { boxOf, boxRound, clamp, cornersOf, grown, nearestIn, overlap, type Size } from './boxes';

const LEAST_FEET_SHOWN = 40;
/** A picture of more feet than this, either way, is too large to read across a room. */
const LARGE_FEET = 120;
const LEAST_FEET_OF_ACTION = 60;
const STEP_FEET = 10;

const longer = ({ width, height }: Size): number => Math.max(width, height);

/** The whole picture and every marker, with room round the markers for their labels. */
export function wholeMap({ image, markers, unitsPerFoot }: MapView): Box {
  const places = markers.map(({ at }) => at);
  if (!image) {
    const box = boxRound(places, LEAST_FEET_SHOWN * unitsPerFoot);
    return grown(box, longer(box) * 0.13);
  }
  const picture = cornersOf(boxOf(image));
  const margin = longer(boxRound([...picture, ...places])) * 0.035;
  const padded = places.flatMap((at) => cornersOf(boxRound([at], 2 * margin)));
  return boxRound([...picture, ...padded]);
}

/** Widens a box to the shape of the screen, and slides it onto the picture as far as it will go. */
function filling(box: Box, screen: Size, whole: Box): Box {
  const unitsPerPixel = Math.max(box.width / screen.width, box.height / screen.height);
  const width = Math.min(screen.width * unitsPerPixel, whole.width);
  const height = Math.min(screen.height * unitsPerPixel, whole.height);
  return {
    x: clamp(box.x + (box.width - width) / 2, whole.x, whole.x + whole.width - width),
    y: clamp(box.y + (box.height - height) / 2, whole.y, whole.y + whole.height - height),
    width,
    height,
  };
}

/** A small map whole, and of a large one the part round `action`. */
export function frameAction(map: MapView, action: Point[], screen: Size): Box {
  const whole = wholeMap(map);
  const isSmall = longer(map.image ?? whole) <= LARGE_FEET * map.unitsPerFoot;
  return isSmall ? whole : frameRound(map, action, screen, LEAST_FEET_OF_ACTION);
}

/** The part of a map round `action`, and at least so many feet of it. */
export function frameRound(map: MapView, action: Point[], screen: Size, leastFeet = LEAST_FEET_SHOWN): Box {
  const { unitsPerFoot } = map;
  const whole = wholeMap(map);
  if (action.length === 0) return whole;
  // The frame goes by whole steps, so that it does not stir at every move.
  const step = STEP_FEET * unitsPerFoot;
  const cells = action.flatMap(({ x, y }) =>
    cornersOf({ x: Math.floor(x / step) * step, y: Math.floor(y / step) * step, width: step, height: step }),
  );
  const box = boxRound(cells);
  // Far out, a marker and its label are wider than a step.
  const padded = grown(box, Math.max(step / 2, longer(box) * 0.1));
  return filling(boxRound(cornersOf(padded), leastFeet * unitsPerFoot), screen, whole);
}

/** The Director's view of the map, cropped to the picture and its markers. */
export function frameView(map: MapView, view: Box): Box {
  const whole = wholeMap(map);
  if (!map.image || !overlap(view, whole)) return view;
  return boxRound(cornersOf(view).map((corner) => nearestIn(whole, corner)));
}
