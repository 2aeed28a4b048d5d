/** Wayland lets an app neither set nor read where its windows are: the position in `getBounds` is not the true one. */
import { app, screen, type BrowserWindow } from 'electron';
import { showMessage } from './messages';

/** Chromium writes the platform that it chose into this switch. The session's type would mislead under XWayland. */
export const isWayland = (): boolean => app.commandLine.getSwitchValue('ozone-platform') === 'wayland';

/** With one display there is nowhere to move the player window to. */
export async function askToMove(players: BrowserWindow): Promise<void> {
  if (screen.getAllDisplays().length < 2) return;
  await showMessage(players, {
    type: 'info',
    message: 'Move the player window to the players’ screen.',
    detail: 'This desktop does not let Grimoire place it. Drag it there, then press F11 for full screen.',
    buttons: ['OK'],
  });
}
