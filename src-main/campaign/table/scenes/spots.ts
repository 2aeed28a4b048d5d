/** Where a group of new markers is placed. */
import type { Point } from '#shared/model/basics';
import { placingGap } from '#shared/model/map';
import { feetBetween, span, unitsPerFoot } from '../../../rules/geometry';
import type { Moment } from '../moment';
import { sceneOf } from '../state';
import { circlesOf, waitingSpells, zoneRules } from '../waiting';

const MOST_STEPS_ROUND_A_ZONE = 12;
const MOST_MIDDLES_TRIED = 200;

function gridRound({ x, y }: Point, steps: number, gap: number): Point[] {
  const side = 2 * steps + 1;
  return Array.from({ length: side * side }, (_, index) => ({
    x: x + ((index % side) - steps) * gap,
    y: y + (Math.floor(index / side) - steps) * gap,
  }));
}

/**
 * Spots close round a point, clear of zones, where no one stands that the players can see.
 * Where there is room the group moves aside whole, as a gap in it would give a trap away.
 */
export function spotsRound({ state }: Moment, at: Point, count: number): Point[] {
  const { places, scale, image } = sceneOf(state);
  const gap = placingGap(image, unitsPerFoot(scale));
  const taken = [...places].flatMap(([id, place]) => (state.secrets.has(id) ? [] : place));
  const rules = waitingSpells(state).flatMap((spell) => zoneRules(state, spell));
  const zones = circlesOf(state, rules);
  const widest = Math.max(0, ...zones.map(({ feet }) => 2 * feet * unitsPerFoot(scale)));
  const detour = Math.min(MOST_STEPS_ROUND_A_ZONE, widest / gap);
  const grid = gridRound(at, Math.ceil(Math.sqrt(count + taken.length) + detour), gap);
  const free = grid.filter((spot) => taken.every((place) => span(place, spot) > gap * 0.7));

  const isClear = (spot: Point): boolean =>
    zones.every(({ point, feet }) => feetBetween(spot, point, scale) > feet);
  // A marker on the very edge would be half off the picture.
  const isOff = (spot: Point): boolean =>
    !!image && Math.min(spot.x, spot.y, image.width - spot.x, image.height - spot.y) < gap / 4;
  const nearest = (spots: Point[], middle: Point, most: number): Point[] =>
    spots
      .toSorted((a, b) => Number(isOff(a)) - Number(isOff(b)) || span(a, middle) - span(b, middle))
      .slice(0, most);

  const clear = free.filter(isClear);
  for (const middle of [at, ...nearest(clear, at, MOST_MIDDLES_TRIED)]) {
    const group = nearest(free, middle, count);
    if (group.every(isClear)) return group;
  }
  return nearest(clear.length >= count ? clear : free, at, count);
}
