import type { BrowserWindow } from 'electron';
import type { Role } from '../../app/host';
import type { ZoomStep } from '../../app/players-screen';
import type { Workspace } from '../../app/workspace';

/** The step of Electron's own zoom roles. */
const LEVELS_PER_STEP = 0.5;

/** The players' page sizes its text to fill the window, which would cancel a zoom. So its scale is changed instead. */
export function zoomWindow(app: Workspace, role: Role, { webContents }: BrowserWindow, step: ZoomStep): void {
  if (role === 'players') void app.change(() => app.players.zoom(step));
  else webContents.zoomLevel = step === 0 ? 0 : webContents.zoomLevel + step * LEVELS_PER_STEP;
}
