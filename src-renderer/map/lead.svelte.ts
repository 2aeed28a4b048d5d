import { call } from '../client/bridge.svelte';
import { store } from '../client/store.svelte';
import type { Table } from '../client/table';
import type { Viewport } from '../drawing/viewport.svelte';

const SETTLE_MS = 120;

/** While Follow my view is on, sends the player window the part of the map that the Director is looking at. */
export function leadPlayers(table: Table, viewport: Viewport): void {
  const sceneId = $derived(table.view.scene.id);
  const isLeading = $derived(!!store.snapshot?.players.follow && table.view.stage?.id === sceneId);
  $effect(() => {
    if (!isLeading || viewport.width === 0) return;
    const frame = { sceneId, box: viewport.box };
    const timer = setTimeout(() => void call('players.frame', frame), SETTLE_MS);
    return () => clearTimeout(timer);
  });
}
