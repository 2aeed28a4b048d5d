import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { app, dialog, ipcMain, protocol, type BrowserWindow } from 'electron';
import { applies } from '#shared/actions';
import { answer } from '../../app/gateway';
import { standardFolders, type Host } from '../../app/host';
import { openPath } from '../../app/library-services';
import { page, SECURITY_HEADERS } from '../../app/pages';
import { Workspace } from '../../app/workspace';
import { causeOf } from '../../storage/errors';
import { desktop, documentsFolder, pageToPrint } from './desktop';
import { installMenu } from './menu';
import { lockDownPages, lockDownSession, SCHEME } from './security';
import { roleOf, sendTo, showWindow, windowOf } from './windows';

const RENDERER = join(import.meta.dirname, '..', 'renderer');
const folders = standardFolders(documentsFolder());

/** Under `electron .` the first argument is the app itself. */
function fileAmong(argv: string[]): string | null {
  const file = argv.filter((word) => !word.startsWith('-'))[process.defaultApp ? 2 : 1];
  return file ? resolve(file) : null;
}

async function respond(workspace: Workspace, { url }: Request): Promise<Response> {
  const { host, pathname } = new URL(url);
  const path = pathname.slice(1);
  const html = host === 'print' ? pageToPrint(path) : undefined;
  const found =
    host === 'director' || host === 'players'
      ? await page(workspace, host, RENDERER, path)
      : html && { body: html, type: 'text/html' };
  if (!found) return new Response(null, { status: 404 });
  return new Response(found.body, { headers: { ...SECURITY_HEADERS, 'Content-Type': found.type } });
}

/** Closing the Director's window quits, once the queue is empty, and never silently over unsaved play. */
function guardClose(workspace: Workspace, window: BrowserWindow): void {
  async function leave(): Promise<void> {
    await workspace.enqueue(() => workspace.unsaved && workspace.current?.save());
    const { unsaved } = workspace;
    const question = {
      type: 'warning' as const,
      message: 'Quit without saving?',
      buttons: ['Stay', 'Quit'],
      defaultId: 0,
      cancelId: 0,
    };
    if (
      unsaved &&
      (await dialog.showMessageBox(window, { ...question, detail: unsaved.warning })).response === 0
    )
      return;
    const { width, height } = window.getNormalBounds();
    await workspace.settings.set({ window: { width, height, maximized: window.isMaximized() } });
    await workspace.enqueue(() => workspace.release());
    window.destroy();
    app.quit();
  }
  let leaving: Promise<void> | null = null;
  window.on('close', (event) => {
    event.preventDefault();
    leaving ??= leave().finally(() => (leaving = null));
  });
}

function keepMenu(workspace: Workspace): void {
  let shown: string | undefined;
  const refresh = (): void => {
    const systems = workspace.current?.ledger.state.systems ?? null;
    if (shown === String(systems)) return;
    shown = String(systems);
    installMenu(
      // On macOS one menu serves every window, and the players' must not reach it.
      (action) => windowOf('players')?.isFocused() || sendTo('director', { type: 'action', action }),
      (action) => applies(action, 'electron', systems),
    );
    // Setting the application's menu gives it to every window again.
    windowOf('players')?.removeMenu();
  };
  refresh();
  workspace.events.on('changed', refresh);
}

async function start(): Promise<Workspace> {
  const host: Host = {
    kind: 'electron',
    ...desktop(() => showWindow(workspace, 'director')),
    openPlayers() {
      showWindow(workspace, 'players');
      return { how: 'done' };
    },
  };
  const workspace: Workspace = await Workspace.start(host, folders);
  lockDownSession();
  protocol.handle(SCHEME, (request) => respond(workspace, request));
  ipcMain.handle('grimoire:call', (event, request: unknown) => {
    const role = roleOf(event);
    return role
      ? answer(workspace, role, request)
      : { ok: false, reason: 'That message came from no window of Grimoire.' };
  });
  keepMenu(workspace);
  guardClose(workspace, showWindow(workspace, 'director'));
  return workspace;
}

const userData = join(folders.data, 'window');
mkdirSync(userData, { recursive: true });
app.setPath('userData', userData);
const firstFile = fileAmong(process.argv);

// The file goes as data, because Chromium reorders the arguments that a second instance passes on.
if (app.requestSingleInstanceLock({ file: firstFile })) {
  lockDownPages();
  // A top-level await of whenReady would deadlock.
  const started = app.whenReady().then(start);
  const open = (file: unknown): void =>
    void started
      .then(async (workspace) => {
        showWindow(workspace, 'director');
        if (typeof file === 'string') await workspace.change(() => openPath(workspace, file));
      })
      .catch((error: unknown) => dialog.showErrorBox('Grimoire could not open that', causeOf(error)));
  app.on('second-instance', (_event, _argv, _folder, data) =>
    open(data instanceof Object && 'file' in data ? data.file : null),
  );
  app.on('open-file', (event, file) => {
    event.preventDefault();
    open(file);
  });
  open(firstFile);
} else {
  app.quit();
}
