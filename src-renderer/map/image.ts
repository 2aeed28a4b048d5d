import { LIMITS } from '#shared/limits';
import { readUpload } from '../client/files';
import { notify } from '../client/notices.svelte';
import { ask, store } from '../client/store.svelte';
import type { Board } from './board.svelte';

/** Makes a picked or dropped file the scene's map, and goes on to its scale. */
export async function useImage(board: Board, file: File | undefined): Promise<boolean> {
  const upload = await readUpload(file, LIMITS.imageBytes);
  const image = upload && (await ask('image.add', upload));
  if (!file || !image) return false;
  // The main process reads only an image's header.
  const decoded = await createImageBitmap(file, { resizeWidth: 1, resizeHeight: 1 }).catch(() => null);
  if (!decoded) notify(`${file.name} is damaged, and cannot be shown.`, 'bad');
  if (!decoded || !(await store.run('scene.image', { image }))) return false;
  board.use({ kind: 'scale' });
  return true;
}
