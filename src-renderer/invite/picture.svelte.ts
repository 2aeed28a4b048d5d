/** Phones get a small copy of the picture on stage. Only a page can redraw one, so the Director's does. */
import { untrack } from 'svelte';
import { PHONES } from '#shared/limits';
import type { MapImage } from '#shared/model/map';
import { store } from '../client/store.svelte';

async function sendCopy({ file, width, height }: MapImage): Promise<void> {
  const response = await fetch(`maps/${file}`);
  // A picture that is missing leaves the phones a grid, as it does the Table.
  if (!response.ok) return;
  const scale = Math.min(1, PHONES.pictureSide / Math.max(width, height));
  const canvas = new OffscreenCanvas(Math.ceil(width * scale), Math.ceil(height * scale));
  const bitmap = await createImageBitmap(await response.blob(), {
    resizeWidth: canvas.width,
    resizeHeight: canvas.height,
    resizeQuality: 'high',
  });
  canvas.getContext('2d')?.drawImage(bitmap, 0, 0, canvas.width, canvas.height);
  bitmap.close();
  const copy = await canvas.convertToBlob({ type: 'image/jpeg', quality: 0.85 });
  await store.send('phones.picture', { fileName: file, bytes: new Uint8Array(await copy.arrayBuffer()) });
}

/** Sends a copy whenever the phones lack one, for as long as the calling component lives. */
export function supplyPhonesWithPictures(): void {
  const wanted = $derived(store.snapshot?.phones?.wantedPicture);
  const file = $derived(wanted?.file);
  $effect(() => {
    if (file) untrack(() => wanted && sendCopy(wanted).catch(console.error));
  });
}
