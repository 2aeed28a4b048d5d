/** Universal VTT, as Dungeondraft and others write it. Fields that are not needed may be anything. */
import { z } from 'zod';
import { asName } from '#shared/format/text';
import { LIMITS, megabytes } from '#shared/limits';
import { attempt, refuse } from '#shared/result';
import { validate } from '#shared/validate';
import type { MapFile } from '#shared/views/map';
import { readJson } from '#shared/json';
import { storeImage, type AssetHome } from './assets';

const Squares = z.object({ x: z.number(), y: z.number() });

const Layout = z.object({
  resolution: z.object({
    map_origin: Squares.default({ x: 0, y: 0 }),
    map_size: Squares,
  }),
  lights: z.array(z.unknown()).nullish(),
});

const Light = z.object({ position: Squares });

const Picture = z.object({ image: z.string().min(1) });

/** A light's position is on the uncut map, and may lie beyond the part that the picture shows. */
export function readLayout(json: unknown): Omit<MapFile, 'image'> {
  if (!z.object({ resolution: z.object({}) }).safeParse(json).success)
    refuse('It is not a Universal VTT map.');
  const {
    resolution: { map_origin: origin, map_size: size },
    lights,
  } = validate(Layout, json, ({ path: [part] }) =>
    part === 'lights'
      ? 'A light does not say where it is.'
      : 'It does not say how many squares it has, or where it starts.',
  );
  if (size.x <= 0 || size.y <= 0) refuse('Its size in squares is not more than 0.');
  const shown = (lights ?? [])
    // One at a time, as a schema for the list would keep a complaint about every bad one.
    .map((light, index) => validate(Light, light, () => `Light ${index + 1} does not say where it is.`))
    .map(({ position }) => ({ x: position.x - origin.x, y: position.y - origin.y }))
    .filter(({ x, y }) => x >= 0 && y >= 0 && x <= size.x && y <= size.y);
  if (shown.length > LIMITS.list) refuse(`It has more than ${LIMITS.list} lights.`);
  return { across: size.x, down: size.y, lights: shown };
}

export async function storeMapFile(home: AssetHome, fileName: string, bytes: Uint8Array): Promise<MapFile> {
  const read = attempt(() => {
    if (bytes.length > LIMITS.mapFileBytes)
      refuse(`It is over ${megabytes(LIMITS.mapFileBytes)}, the limit for such a file.`);
    const json = readJson(bytes, LIMITS.mapJson);
    return { layout: readLayout(json), ...(Picture.safeParse(json).data ?? refuse('It has no picture.')) };
  });
  const { layout, image } = read.ok ? read.value : refuse(`${fileName} cannot be used. ${read.reason}`);
  const stored = await storeImage(home, `The picture in ${fileName}`, Buffer.from(image, 'base64'));
  return { ...layout, image: { ...stored, name: asName(fileName) } };
}
