import type { Ref } from '#shared/model/basics';
import { ask, store } from '../client/store.svelte';
import { dialogs } from '../ui/dialogs.svelte';
import ShowSceneDialog from './ShowSceneDialog.svelte';

/** The one way to put a scene on stage, so that nothing played there is told without the Director's word. */
export async function showScene(scene: Ref): Promise<void> {
  // A cast that is still on its way belongs in the list.
  await store.idle();
  const played = await ask('scene.played', { sceneId: scene.id });
  if (!played) return;
  if (played.length > 0) dialogs.open(ShowSceneDialog, { scene, played });
  else await store.run('scene.show', { sceneId: scene.id, tellIds: [] });
}
