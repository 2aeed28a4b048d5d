/** Map images: beside the campaign, in `assets/<campaign id>/`, named by content and never deleted. */
import { hash } from 'node:crypto';
import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { imageSize } from 'image-size';
import { number } from '#shared/format/text';
import { LIMITS, megabytes } from '#shared/limits';
import { ASSET_NAME, type MapImage } from '#shared/model/map';
import { refuse } from '#shared/result';
import type { Entry } from '../campaign/fold/entry';
import { makeFolder, writeDurably } from './durable';
import { unlessMissing } from './errors';

export type Assets = Map<string, Uint8Array>;

/** A campaign's file and id, which together say where its images are. */
export interface AssetHome {
  file: string;
  id: string;
}

const folderOf = ({ file, id }: AssetHome): string => join(dirname(file), 'assets', id);

export const assetNames = (entries: readonly Entry[]): Set<string> =>
  new Set(entries.flatMap(({ fact }) => ('image' in fact && fact.image ? [fact.image.file] : [])));

/** An image's bytes, or `null` if it is missing or a link leads it out of the campaign's folder. */
export async function readAsset(home: AssetHome, name: string): Promise<Uint8Array | null> {
  if (!ASSET_NAME.test(name)) return null;
  const folder = await unlessMissing(fs.realpath(dirname(home.file)));
  // A bundle has its images straight in `assets`, and may be unzipped and opened as it lies.
  for (const file of folder ? [join(folder, 'assets', home.id, name), join(folder, 'assets', name)] : []) {
    if ((await unlessMissing(fs.realpath(file))) === file) return fs.readFile(file);
  }
  return null;
}

/** The images that these entries name, each from the first of `homes` that has it. */
export async function readAssets(homes: AssetHome[], entries: readonly Entry[]): Promise<Assets> {
  const assets: Assets = new Map();
  for (const name of assetNames(entries)) {
    for (const { file, id } of homes) {
      const real = (await unlessMissing(fs.realpath(file))) ?? file;
      const bytes = assets.get(name) ?? (await readAsset({ file: real, id }, name));
      if (bytes) assets.set(name, bytes);
    }
  }
  return assets;
}

export async function writeAssets(home: AssetHome, assets: Assets): Promise<void> {
  if (assets.size === 0) return;
  await makeFolder(folderOf(home));
  const expected = join(await fs.realpath(dirname(home.file)), 'assets', home.id);
  if ((await fs.realpath(folderOf(home))) !== expected)
    refuse('The campaign’s assets folder is a link to somewhere else.');
  for (const [name, bytes] of assets) await writeDurably(join(expected, name), [bytes]);
}

function measure(fileName: string, bytes: Uint8Array): ReturnType<typeof imageSize> {
  try {
    const size = imageSize(bytes);
    if (['png', 'jpg', 'webp'].includes(size.type ?? '') && size.width > 0 && size.height > 0) return size;
  } catch {
    // Not an image at all, which gets the same refusal as an image of another kind.
  }
  return refuse(`${fileName} is not a picture of a kind that Grimoire reads.`);
}

export async function storeImage(home: AssetHome, fileName: string, bytes: Uint8Array): Promise<MapImage> {
  if (bytes.length > LIMITS.imageBytes)
    refuse(`${fileName} is over ${megabytes(LIMITS.imageBytes)}, the limit for a map.`);
  const { type, width, height } = measure(fileName, bytes);
  if (Math.max(width, height) > LIMITS.imageSide)
    refuse(`${fileName} is over ${number(LIMITS.imageSide)} px a side, the limit for a map.`);
  const file = `${hash('sha256', bytes)}.${type}`;
  await writeAssets(home, new Map([[file, bytes]]));
  // These are the header's figures. The page puts the size as decoded in their place, as EXIF may turn a picture.
  return { file, name: fileName.trim().slice(0, LIMITS.name) || 'map', width, height };
}
