import { join } from 'node:path';
import { BrowserWindow, dialog, type IpcMainInvokeEvent } from 'electron';
import type { AppEvent } from '#shared/contract';
import { subscribe } from '../../app/gateway';
import type { Role } from '../../app/host';
import type { Workspace } from '../../app/workspace';
import { SANDBOXED, urlOf } from './security';

const windows = new Map<Role, BrowserWindow>();

export const windowOf = (role: Role): BrowserWindow | undefined => windows.get(role);

export function sendTo(role: Role, event: AppEvent): void {
  const contents = windows.get(role)?.webContents;
  if (contents && !contents.isDestroyed()) contents.send('grimoire:event', event);
}

/** A message counts only from the top frame of one of our windows, showing that window's own page. */
export function roleOf({ sender, senderFrame }: IpcMainInvokeEvent): Role | null {
  const [role] = [...windows].find(([, window]) => window.webContents === sender) ?? [];
  return role && senderFrame === sender.mainFrame && senderFrame.url.startsWith(urlOf(role)) ? role : null;
}

/** Brings a role's window forward, making it if need be. */
export function showWindow(app: Workspace, role: Role): BrowserWindow {
  const open = windows.get(role);
  if (open) {
    if (open.isMinimized()) open.restore();
    open.focus();
    return open;
  }
  const { width, height, maximized } = app.settings.data.window;
  const window = new BrowserWindow({
    width,
    height,
    minWidth: 960,
    minHeight: 560,
    title: 'Grimoire',
    backgroundColor: '#171310',
    webPreferences: { ...SANDBOXED, preload: join(import.meta.dirname, 'preload.cjs') },
  });
  windows.set(role, window);
  if (role === 'players') window.removeMenu();
  else if (maximized) window.maximize();

  const unsubscribe = subscribe(app, role, (event) => sendTo(role, event));
  window.on('closed', () => {
    unsubscribe();
    windows.delete(role);
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason === 'clean-exit') return;
    const notice = {
      message: 'The window crashed.',
      detail: 'Nothing was lost: the campaign is kept outside the window.',
    };
    void dialog
      .showMessageBox(window, { type: 'warning', ...notice, buttons: ['Reopen it'] })
      .then(() => window.loadURL(urlOf(role)));
  });
  void window.loadURL(urlOf(role));
  return window;
}
