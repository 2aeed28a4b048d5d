// The built main and preload bundles against a stand-in for Electron. `npm run test:electron` is the Electron test.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readCampaign } from '#main/storage/format';
import { notesOf, scratchHome } from '../support/app';
import { SETUP } from '../support/play';
import { png } from '../support/png';
import { ROOT } from '../support/process';
import { standIn } from './stand-in';

// Each launch loads the bundle afresh, with its signal handlers.
process.setMaxListeners(0);

const callFrom =
  (window) =>
  (name, input = {}) =>
    window.grimoire.call({ id: crypto.randomUUID(), name, input });

async function launch({ home = scratchHome(), first = true } = {}) {
  const host = standIn(home);
  host.electron.app.requestSingleInstanceLock.mockReturnValue(first);
  vi.stubEnv('GRIMOIRE_DATA', join(home, 'data')).stubEnv('GRIMOIRE_LIBRARY', '');
  process.argv = ['grimoire'];
  vi.resetModules();
  vi.doMock('electron', () => host.electron);
  await import(join(ROOT, 'dist', 'main', 'electron.js'));
  if (first) await expect.poll(() => host.windows.length, { timeout: 30_000 }).toBe(1);
  const [window] = host.windows;
  const close = () => window.emit('close', { preventDefault: () => undefined });
  onTestFinished(async () => {
    if (window && !window.destroyed) close();
    await vi.waitFor(() => expect(host.electron.app.quit).toHaveBeenCalled(), 30_000);
  });
  return {
    ...host,
    ...host.electron,
    home,
    window,
    close,
    call: callFrom(window),
    library: join(home, 'Grimoire'),
  };
}

test('a cast goes through the preload and IPC to the file, and the window’s size is remembered', async () => {
  const { call, library, window, close, app, home } = await launch();
  const events = [];
  window.grimoire.listen((event) => events.push(event));
  const [mira] = (await call('library.sample')).value.campaign.table.characters;
  const { value: draft } = await call('cast.recall', { id: mira.saved[0].id });
  const { value } = await call('cast.wellspring', { draft, dice: { by: 'faces', faces: [6, 1, 1, 1, 1] } });
  expect([value.campaign.save.state, events.at(-1)]).toEqual([
    'saved',
    { type: 'changed', revision: value.revision },
  ]);
  expect((await readCampaign(join(library, 'The Drowned Bell.grimoire'))).entries.at(-1).fact).toMatchObject({
    words: 'Conjure Heat Orb',
    cost: 4,
    outcome: 'success',
  });
  expect(
    (await call('image.add', { fileName: 'a.png', bytes: new Uint8Array(png(4, 2)) })).value,
  ).toMatchObject({ width: 4, height: 2 });
  close();
  await expect.poll(() => app.quit, { timeout: 30_000 }).toHaveBeenCalled();
  expect((await launch({ home })).window.options).toMatchObject({ width: 1111, height: 666 });
});

test('pages are sandboxed, served from the app’s protocol, and denied navigation, windows, permissions and the network', async () => {
  const { window, load, session } = await launch();
  expect(window.options.webPreferences).toMatchObject({
    sandbox: true,
    contextIsolation: true,
    nodeIntegration: false,
  });
  const page = await load(window.webContents.getURL());
  expect(page.headers.get('Content-Security-Policy')).toContain("default-src 'none'");
  const script = await load(new URL(/src="([^"]+)"/.exec(await page.text())[1], 'grimoire://director/').href);
  expect([
    script.status,
    script.headers.get('Content-Type'),
    (await load('grimoire://director/%2e%2e/main/cli.js')).status,
  ]).toEqual([200, 'text/javascript', 404]);

  const prevented = (url) => {
    const preventDefault = vi.fn();
    window.webContents.emit('will-navigate', { url, preventDefault });
    return preventDefault.mock.calls.length > 0;
  };
  expect(['https://grimoire.example/', 'grimoire://players/', 'grimoire://director/'].map(prevented)).toEqual(
    [true, true, false],
  );
  expect(window.webContents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });
  const decide = vi.fn();
  session.defaultSession.setPermissionRequestHandler.mock.calls[0][0](null, 'media', decide);
  session.defaultSession.webRequest.onBeforeRequest.mock.calls[0][1]({}, decide);
  expect(decide.mock.calls).toEqual([[false], [{ cancel: true }]]);
});

test('only the top frame of the Director’s window is the Director', async () => {
  const { window, windows, call } = await launch();
  const request = { id: 'a', name: 'app.snapshot', input: {} };
  expect(await window.invoke('grimoire:call', request, { url: 'grimoire://director/' })).toMatchObject({
    ok: false,
  });
  await call('players.open');
  expect([
    await callFrom(windows[1])('app.snapshot'),
    await callFrom(windows[1])('players.view'),
  ]).toMatchObject([{ ok: false }, { ok: true }]);
  await windows[1].loadURL('grimoire://director/');
  expect(await callFrom(windows[1])('app.snapshot')).toMatchObject({ ok: false });
});

test('a second instance quits, and the first opens its file, which the menu then follows', async () => {
  expect((await launch({ first: false })).app.quit).toHaveBeenCalled();
  const { app, call, Menu, window, home } = await launch();
  const item = (label) =>
    Menu.setApplicationMenu.mock.lastCall[0]
      .flatMap(({ submenu = [] }) => submenu)
      .find((each) => each.label === label);
  await call('library.create', SETUP);
  await call('campaign.close');
  expect(item('Sleep').enabled).toBe(false);
  app.emit('second-instance', {}, [], home, { file: join(home, 'Grimoire', 'Test.grimoire') });
  await expect.poll(() => item('Sleep').enabled, { timeout: 30_000 }).toBe(true);
  const heard = vi.fn();
  window.grimoire.listen(heard);
  item('Sleep').click();
  expect(heard).toHaveBeenCalledWith({ type: 'action', action: 'sleep' });
});

test('exports go where the dialog says, but never over a campaign', async () => {
  const { call, dialog, home, library, clipboard } = await launch();
  await call('library.create', SETUP);
  const request = { session: null, players: false };
  dialog.showSaveDialog.mockResolvedValue({ filePath: join(home, 'log.pdf') });
  await call('export.pdf', request);
  expect(readFileSync(join(home, 'log.pdf'), 'utf8')).toContain('<h1>Test</h1>');
  dialog.showSaveDialog.mockResolvedValue({ filePath: join(library, 'Test.grimoire') });
  expect((await call('export.save', { ...request, format: 'md' })).reason).toContain(
    'An export never takes its place',
  );
  await call('export.copy', { ...request, format: 'md' });
  expect(clipboard.writeText).toHaveBeenCalledWith(expect.stringContaining('# Test'));
});

test('it does not quit silently over unsaved play, which can be saved elsewhere and go on there', async () => {
  const { call, dialog, home, library, close, window } = await launch();
  await call('library.create', SETUP);
  rmSync(library, { recursive: true });
  await call('note.add', { text: 'one', secret: false });
  close();
  await expect
    .poll(() => dialog.showMessageBox.mock.lastCall?.[1].detail, { timeout: 30_000 })
    .toContain('not saved');
  dialog.showSaveDialog.mockResolvedValue({ filePath: join(home, 'Safe') });
  await call('save.elsewhere');
  await call('note.add', { text: 'two', secret: false });
  expect([window.destroyed, notesOf(await readCampaign(join(home, 'Safe.grimoire')))]).toEqual([
    false,
    ['one', 'two'],
  ]);
});

test('a crashed window says so and is loaded again', async () => {
  const { window, dialog } = await launch();
  await window.loadURL('');
  window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
  await expect.poll(window.webContents.getURL).toBe('grimoire://director/');
  expect(dialog.showMessageBox.mock.lastCall[1].message).toBe('The window crashed.');
});
