import { join } from 'node:path';
import {
  BrowserWindow,
  nativeImage,
  nativeTheme,
  powerSaveBlocker,
  screen,
  type IpcMainInvokeEvent,
} from 'electron';
import type { AppEvent } from '#shared/contract';
import { subscribe } from '../../app/gateway';
import type { Role } from '../../app/host';
import type { Workspace } from '../../app/workspace';
import type { WindowPlace } from '../../storage/settings';
import { attachMenus } from './menu';
import type { Zoom } from './menu-template';
import { showMessage } from './messages';
import { placeDirector, placePlayers, sizePlayers } from './placement';
import { SANDBOXED, urlOf } from './security';
import { askToMove, isWayland } from './wayland';
import { followPlace } from './window-memory';
import { zoomWindow } from './zoom';

export const RENDERER = join(import.meta.dirname, '..', 'renderer');

/** The setting that keeps each window's place. */
const PLACE_SETTING = { director: 'window', players: 'playersWindow' } as const;

const windows = new Map<Role, BrowserWindow>();
const places = new Map<Role, () => WindowPlace>();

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

export const zoomFor =
  (app: Workspace): Zoom =>
  (target, step) => {
    for (const [role, window] of windows) if (window === target) zoomWindow(app, role, window, step);
  };

function placeFor({ settings: { data } }: Workspace, role: Role): WindowPlace {
  const displays = screen.getAllDisplays().map(({ workArea }) => workArea);
  const window = windows.get('director')?.getBounds();
  if (role === 'director' || !window)
    return placeDirector(data.window, displays, screen.getPrimaryDisplay().workArea);
  if (isWayland()) return sizePlayers(data.playersWindow, displays);
  const display = screen.getDisplayMatching(window).workArea;
  return placePlayers(data.playersWindow, displays, { window, display });
}

export async function rememberPlaces({ settings }: Workspace): Promise<void> {
  const changes = [...places].map(([role, readPlace]) => [PLACE_SETTING[role], readPlace()]);
  await settings.set(Object.fromEntries(changes));
}

async function reopenCrashed(window: BrowserWindow, role: Role): Promise<void> {
  await showMessage(window, {
    message: 'The window crashed.',
    detail: 'Nothing was lost: the campaign is kept outside the window.',
    buttons: ['Reopen it'],
  });
  await window.loadURL(urlOf(role));
}

function createWindow(app: Workspace, role: Role): BrowserWindow {
  const place = placeFor(app, role);
  const { x, y, width, height } = place;
  const window = new BrowserWindow({
    x,
    y,
    width,
    height,
    minWidth: 960,
    minHeight: 560,
    title: 'Grimoire',
    // X11 drops an icon that is too large for one request.
    icon: nativeImage.createFromPath(join(RENDERER, 'icon.png')).resize({ width: 128 }),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#161210' : '#f3ecdd',
    webPreferences: {
      ...SANDBOXED,
      preload: join(import.meta.dirname, 'preload.cjs'),
      // The page's compiled script is kept from the first start on, and not only from the third.
      v8CacheOptions: 'bypassHeatCheck',
    },
  });
  windows.set(role, window);
  places.set(role, followPlace(window, place));
  attachMenus(window, role, zoomFor(app));
  if (place.maximized) window.maximize();
  if (place.fullScreen) window.setFullScreen(true);

  const unsubscribe = subscribe(app, role, (event) => sendTo(role, event));
  // No one touches the players' screen for hours, and it must not go to sleep.
  const awake = role === 'players' ? powerSaveBlocker.start('prevent-display-sleep') : null;
  // A restored window has the focus, but its page does not, and would hear no key until a click.
  window.on('restore', () => window.webContents.focus());
  window.on('close', () => void rememberPlaces(app));
  window.on('closed', () => {
    unsubscribe();
    if (awake !== null) powerSaveBlocker.stop(awake);
    windows.delete(role);
    places.delete(role);
  });
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void reopenCrashed(window, role);
  });
  // Once the page is there, so that the window does not come up over the message.
  if (role === 'players' && isWayland())
    window.webContents.once('did-finish-load', () => void askToMove(window));
  void window.loadURL(urlOf(role));
  return window;
}

/** Brings a role's window forward, making it if need be. */
export function showWindow(app: Workspace, role: Role): BrowserWindow {
  const open = windows.get(role);
  if (!open) return createWindow(app, role);
  if (open.isMinimized()) open.restore();
  open.focus();
  return open;
}
