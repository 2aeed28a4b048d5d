/** A picked or dropped picture on its way to being a portrait. */
import { LIMITS } from '#shared/limits';
import { readUpload } from '../client/files';
import { notify } from '../client/notices.svelte';
import { ask, store } from '../client/store.svelte';

const SIDE = 256;

/** A square from the middle of a wide picture, or near the top of a tall one, where a face is. Redrawing drops its metadata. */
async function cropped(bytes: Uint8Array): Promise<Uint8Array> {
  const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
  const side = Math.min(picture.width, picture.height);
  const left = (picture.width - side) / 2;
  const top = (picture.height - side) / 6;
  const canvas = new OffscreenCanvas(SIDE, SIDE);
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingQuality = 'high';
  context?.drawImage(picture, left, top, side, side, 0, 0, SIDE, SIDE);
  picture.close();
  const blob = await canvas.convertToBlob();
  return new Uint8Array(await blob.arrayBuffer());
}

export async function usePortrait(characterId: string, file: File | undefined): Promise<void> {
  const upload = await readUpload(file, LIMITS.imageBytes);
  if (!upload) return;
  const bytes = await cropped(upload.bytes).catch(() => null);
  if (!bytes)
    return notify(
      `${upload.fileName} is no picture that Grimoire can read. Try a PNG, a JPEG or a WebP.`,
      'bad',
    );
  const image = await ask('image.add', { ...upload, bytes });
  if (image) await store.runWithUndo('character.portray', { characterId, image });
}

/** For an element that takes a dropped picture. */
export const droppingOn =
  (characterId: string) =>
  (event: DragEvent): void =>
    void usePortrait(characterId, event.dataTransfer?.files[0]);
