import { app, ipcMain, Menu, protocol } from 'electron';
import { z } from 'zod';
import { answer } from '../../app/gateway';
import { pathOfArgument, standardFolders } from '../../app/folders';
import type { Host } from '../../app/host';
import { openPath } from '../../app/library-services';
import { page, SECURITY_HEADERS } from '../../app/pages';
import { Workspace } from '../../app/workspace';
import { desktop, documentsFolder, pageToPrint } from './desktop';
import { installMenu } from './menu';
import { showError } from './messages';
import { guardQuit } from './quit';
import { lockDownPages, lockDownSession, SCHEME } from './security';
import { followTheme, themeToolkit } from './theme';
import { RENDERER, roleOf, sendTo, showWindow, windowOf, zoomFor } from './windows';

/** The file that a launch of the app names, and the folder that it was launched in. */
const Launch = z
  .object({ file: z.string().nullable(), folder: z.string() })
  .catch({ file: null, folder: '' });
type Launch = z.infer<typeof Launch>;

/** Under `electron .` the first argument is the app itself. */
const fileAmong = (argv: string[]): string | null =>
  argv.filter((word) => !word.startsWith('-'))[process.defaultApp ? 2 : 1] ?? null;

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

async function createWorkspace(): Promise<Workspace> {
  const host: Host = {
    kind: 'electron',
    ...desktop(() => showWindow(workspace, 'director')),
    async listenForPhones(address, port) {
      // Loading Node's HTTP would slow every start, and phones are off at each.
      const { listenForPhones } = await import('../phones/listener');
      return listenForPhones(workspace, RENDERER, address, port);
    },
    openPlayers: () => void showWindow(workspace, 'players'),
  };
  const workspace: Workspace = await Workspace.start(host, standardFolders(documentsFolder));
  themeToolkit(workspace);
  return workspace;
}

function openFirstWindow(workspace: Workspace): Workspace {
  lockDownSession();
  protocol.handle(SCHEME, (request) => respond(workspace, request));
  ipcMain.handle('grimoire:call', (event, request: unknown) => {
    const role = roleOf(event);
    return role
      ? answer(workspace, role, request)
      : { ok: false, reason: 'That message came from no window of Grimoire.' };
  });
  followTheme(workspace);
  // On macOS one menu serves every window, and the players' must not reach it.
  installMenu(
    (action) => windowOf('players')?.isFocused() || sendTo('director', { type: 'action', action }),
    zoomFor(workspace),
  );
  guardQuit(workspace, showWindow(workspace, 'director'));
  return workspace;
}

/** Brings the Director's window forward, and opens the launch's file in it. */
async function answerLaunch(workspace: Workspace, { file, folder }: Launch): Promise<void> {
  const window = showWindow(workspace, 'director');
  if (!file) return;
  await workspace
    .change(() => openPath(workspace, pathOfArgument(file, folder)))
    .catch((error: unknown) => showError(window, 'Grimoire could not open that.', error));
}

/** Electron's own handler shows a box that blocks the process. */
function showUncaught(error: Error): void {
  console.error(error);
  void app.whenReady().then(() => showError(windowOf('director'), 'Grimoire hit a fault of its own.', error));
}

/** Resolves once the settings are read, which must be before Electron is ready. The rest follows by itself. */
async function start(first: Launch): Promise<void> {
  lockDownPages();
  // Otherwise Electron builds a menu of its own, only for it to be replaced.
  Menu.setApplicationMenu(null);
  const created = createWorkspace();
  // Electron is not ready until this module is done, so to await this would deadlock.
  const started = app
    .whenReady()
    .then(() => created)
    .then(openFirstWindow);
  started.catch((error: unknown) =>
    showError(undefined, 'Grimoire could not start.', error).then(() => app.exit(1)),
  );
  process.on('uncaughtException', showUncaught);
  const open = (each: Launch): void =>
    void started.then(
      (workspace) => answerLaunch(workspace, each),
      () => undefined,
    );
  app.on('second-instance', (_event, _argv, _folder, data) => open(Launch.parse(data)));
  app.on('open-file', (event, file) => {
    event.preventDefault();
    open({ ...first, file });
  });
  open(first);
  // Electron starts GTK once this module is done, and GTK's theme comes from the settings.
  await created.catch(() => undefined);
}

const launch = { file: fileAmong(process.argv), folder: process.cwd() };
// The file goes as data, because Chromium reorders the arguments that a second instance passes on.
if (app.requestSingleInstanceLock(launch)) await start(launch);
else app.quit();
