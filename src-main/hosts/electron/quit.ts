import { app, type BrowserWindow, type Event } from 'electron';
import type { Workspace } from '../../app/workspace';
import { showMessage } from './messages';
import { rememberPlaces } from './windows';

/**
 * Closing the Director's window quits. No window closes until the queue is empty and, over unsaved play,
 * the Director has agreed.
 */
export function guardQuit(workspace: Workspace, window: BrowserWindow): void {
  let agreed = false;
  let asking: Promise<void> | null = null;

  async function leave(): Promise<void> {
    await workspace.enqueue(() => workspace.unsaved && workspace.current?.save());
    const detail = workspace.unsaved?.warning;
    const question = { message: 'Quit without saving?', detail, buttons: ['Stay', 'Quit'] };
    if (detail && (await showMessage(window, question)) !== 'Quit') return;
    await rememberPlaces(workspace);
    await workspace.enqueue(() => workspace.release());
    agreed = true;
    app.quit();
  }

  function intercept(event: Event): void {
    if (agreed) return;
    event.preventDefault();
    asking ??= leave().finally(() => (asking = null));
  }
  window.on('close', intercept);
  app.on('before-quit', intercept);
}
