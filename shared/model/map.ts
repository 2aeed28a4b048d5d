import { z } from 'zod';
import { LIMITS } from '../limits';
import { Feet, Id, Name, Point } from './basics';

/** A line in map units, and its length in the world. */
export const Scale = z.strictObject({ from: Point, to: Point, feet: Feet.min(0.01) });
export type Scale = z.infer<typeof Scale>;

/** A content hash and an extension: nothing that could name another folder. */
export const ASSET_NAME = /^[0-9a-f]{64}\.(png|jpg|webp)$/;

const Side = z.int().min(1).max(LIMITS.imageSide);
export const MapImage = z.strictObject({
  file: z.string().regex(ASSET_NAME),
  name: Name,
  width: Side,
  height: Side,
});
export type MapImage = z.infer<typeof MapImage>;

/** A light of a map file, and the kind of Source that it becomes. */
export const Light = z.strictObject({ kindId: Id, at: Point });
export type Light = z.infer<typeof Light>;

export const Box = z.strictObject({
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
});
export type Box = z.infer<typeof Box>;

/** A marker in mid-drag, which the ledger knows nothing of yet. */
export const Moving = z.strictObject({ id: Id, at: Point });
export type Moving = z.infer<typeof Moving>;

/** Whose side someone is on. It is for the Director's eyes. */
export const Stance = z.enum(['friend', 'foe', 'bystander']);
export type Stance = z.infer<typeof Stance>;

/** A token may also be a thing, such as an altar or a door, which is not anyone. */
export const TokenStance = z.enum([...Stance.options, 'thing']);
export type TokenStance = z.infer<typeof TokenStance>;

/** How many of a kind are added at once. */
export const Copies = z.int().min(1).max(20).default(1);

const SQUARE_FEET = 5;
/** With a whole picture in view, about so many markers fit side by side along it. */
const MARKERS_ALONG = 18;

/** How far apart newcomers are put, in map units: a square, or more where squares are drawn smaller than markers. */
export function placingGap(image: MapImage | null, unitsPerFoot: number): number {
  const square = SQUARE_FEET * unitsPerFoot;
  const squares = image ? Math.round(Math.max(image.width, image.height) / square) : 0;
  return square * Math.max(1, Math.ceil(squares / MARKERS_ALONG));
}

/** Whether one picture may be a larger or a smaller copy of the other. */
export const isSameShape = (one: MapImage, other: MapImage): boolean =>
  Math.abs((one.width * other.height) / (one.height * other.width) - 1) < 0.02;
