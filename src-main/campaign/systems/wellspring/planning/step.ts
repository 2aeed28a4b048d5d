/** The shortest step on the map that brings a spell within the budget. */
import type { Point } from '#shared/model/basics';
import type { Moving } from '#shared/model/map';
import { feetBetween, span, unitsPerFoot } from '../../../../rules/geometry';
import { sum } from '../../../../rules/numbers';
import { reach } from '../../../../rules/wellspring/sources';
import type { Moment } from '../../../table/moment';
import { placeOf } from '../../../table/scenes/places';
import { sceneOf } from '../../../table/state';
import type { Supplied } from '../casting/reckoning';
import { falloffOf } from '../sources/reach';

const STEP_FEET = 5;
const MOST_STEPS = 12;

/** Every square within reach, in steps from the caster, nearest first. */
const OFFSETS = Array.from({ length: (2 * MOST_STEPS + 1) ** 2 }, (_, index) => ({
  x: (index % (2 * MOST_STEPS + 1)) - MOST_STEPS,
  y: Math.floor(index / (2 * MOST_STEPS + 1)) - MOST_STEPS,
}))
  .filter(({ x, y }) => (x || y) && Math.hypot(x, y) <= MOST_STEPS)
  .sort((a, b) => Math.hypot(a.x, a.y) - Math.hypot(b.x, b.y));

/** A spot that is on the picture and free. `fits` is given what would reach the caster there from these supplies. */
export function nearestSpot(
  { state }: Moment,
  casterId: string,
  supplies: Supplied[],
  fits: (moving: Moving, inReach: number) => boolean,
): Point | undefined {
  const { places, scale, image } = sceneOf(state);
  const from = places.get(casterId);
  if (!from) return undefined;
  const step = STEP_FEET * unitsPerFoot(scale);
  const reaches = supplies.map(({ id, source, typed, held, reach: here }) => {
    const at = placeOf(state, id);
    const falloff = falloffOf(state, source);
    const isFixed = !at || typed || source.carrierId === casterId;
    return (spot: Point): number => (isFixed ? here : reach(held, feetBetween(spot, at, scale), falloff));
  });
  const others = [...places].filter(([id]) => id !== casterId);
  const isOpen = ({ x, y }: Point): boolean =>
    (!image || (x >= 0 && y >= 0 && x <= image.width && y <= image.height)) &&
    others.every(([, at]) => span(at, { x, y }) > step / 2);
  return OFFSETS.map(({ x, y }) => ({ x: from.x + x * step, y: from.y + y * step })).find(
    (at) => fits({ id: casterId, at }, sum(reaches.map((from) => from(at)))) && isOpen(at),
  );
}
