/** A picked or dropped file on its way to being a map. */
import { number } from '#shared/format/text';
import { LIMITS } from '#shared/limits';
import type { MapImage } from '#shared/model/map';
import { readUpload } from '../client/files';
import { notify } from '../client/notices.svelte';
import { ask } from '../client/store.svelte';
import type { Table } from '../client/table';
import { dialogs } from '../ui/dialogs.svelte';
import ImportDialog from './ImportDialog.svelte';
import PictureDialog from './PictureDialog.svelte';

function refused({ name }: File, why = 'is damaged, and cannot be shown'): null {
  notify(`${name} ${why}.`, 'bad');
  return null;
}

/** The image with its size as it is decoded. The main process reads only a header, which knows of no EXIF rotation. */
async function asDecoded(image: MapImage, file: File): Promise<MapImage | null> {
  const bytes = await fetch(`maps/${image.file}`).then((response) => response.blob());
  const bitmap = await createImageBitmap(bytes).catch(() => null);
  if (!bitmap) return refused(file);
  const { width, height } = bitmap;
  bitmap.close();
  return { ...image, width, height };
}

/** AVIF and GIF are redrawn as WebP, which leaves a still picture with no metadata. */
async function redrawn(file: File): Promise<File | null> {
  const bitmap = await createImageBitmap(file).catch(() => null);
  if (!bitmap) return refused(file);
  if (Math.max(bitmap.width, bitmap.height) > LIMITS.imageSide)
    return refused(file, `is over ${number(LIMITS.imageSide)} px a side, the limit for a map`);
  const canvas = new OffscreenCanvas(bitmap.width, bitmap.height);
  canvas.getContext('bitmaprenderer')?.transferFromImageBitmap(bitmap);
  const blob = await canvas.convertToBlob({ type: 'image/webp', quality: 0.95 }).catch(() => null);
  return blob ? new File([blob], file.name) : refused(file);
}

async function usePicture(table: Table, file: File, needsRedrawing: boolean): Promise<void> {
  const { scene } = table.view;
  const upload = await readUpload(
    (needsRedrawing && file.size <= LIMITS.imageBytes ? await redrawn(file) : file) ?? undefined,
    LIMITS.imageBytes,
  );
  const stored = upload && (await ask('image.add', upload));
  const image = stored && (await asDecoded(stored, file));
  if (!image) return;
  // The scene's own picture was chosen again, as after it went missing, so there is no scale to ask for.
  if (image.file === scene.image?.file && image.width === scene.image.width)
    notify(`${file.name} is this scene’s map.`);
  else dialogs.open(PictureDialog, { image, scene });
}

async function useMapFile(file: File, isForThisScene: boolean): Promise<void> {
  const upload = await readUpload(file, LIMITS.mapFileBytes);
  const map = upload && (await ask('map.read', upload));
  const image = map && (await asDecoded(map.image, file));
  if (map && image) dialogs.open(ImportDialog, { map: { ...map, image }, isForThisScene });
}

/** A picture is always for the open scene. A map file may be for a new one, unless it `isForThisScene`. */
export async function useMap(table: Table, file: File | undefined, isForThisScene = false): Promise<void> {
  if (!file) return;
  const start = await file
    .slice(0, 12)
    .text()
    .catch(() => '');
  const isText = /vtt$/i.test(file.name) || /^\s*\{/.test(start);
  return isText ? useMapFile(file, isForThisScene) : usePicture(table, file, /^GIF8|ftypavi/.test(start));
}
