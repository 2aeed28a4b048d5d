// What only Electron has: native menus, windows and dialogs.
import { readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { png } from '../support/png';
import { expect, test } from './fixture';

const lastBox = async (app) => (await app.host.script()).boxes.at(-1);

test('quitting over unsaved play asks before any window closes, and the next start recovers it @electron', async ({
  app,
}) => {
  await app.startWith();
  const players = await app.openPlayers();
  const [library, away] = [join(app.home, 'library'), join(app.home, 'away')];
  renameSync(library, away);
  await app.click('+ Note');
  await app.submit('Add the note', { Note: 'Played while unsaved' });
  await expect(app.status('Save status')).toHaveText('Not saved');

  await app.host.script({ press: 'Stay' });
  await app.host.main(({ app }) => app.quit());
  await expect.poll(() => lastBox(app)).toMatchObject({ title: 'Grimoire', message: 'Quit without saving?' });
  await app.click('Advance');
  await app.submit('Advance', { 'By, or until': '17:45' });
  await expect(players.getByRole('timer')).toContainText('17:45');

  const place = { x: 140, y: 90, width: 1300, height: 800 };
  await app.host.inWindow(app.page, (window, place) => window.setBounds(place), place);
  await expect.poll(() => app.host.inWindow(app.page, (window) => window.getBounds())).toEqual(place);
  await app.start();
  expect(await app.host.inWindow(app.page, (window) => window.getBounds())).toEqual(place);
  renameSync(away, library);
  await app.click('Recover it');
  await expect(app.page.getByRole('timer')).toContainText('17:45');
  expect(readFileSync(app.file, 'utf8')).toContain('Played while unsaved');
});

test('the native menu follows the page and the theme, and exports ask before replacing a file @electron', async ({
  app,
}) => {
  await app.startWith();
  const { main, script } = app.host;
  const enabled = (id) => main(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).enabled, id);
  const choose = async (id) => {
    await expect.poll(() => enabled(id)).toBe(true);
    await main(({ Menu }, id) => Menu.getApplicationMenu().getMenuItemById(id).click(), id);
  };
  const isDark = () => main(({ nativeTheme }) => nativeTheme.themeSource === 'dark');

  await choose('preferences');
  await expect.poll(() => enabled('sleep')).toBe(false);
  expect(await isDark()).toBe(true);
  await app.radio('Light');
  await expect.poll(isDark).toBe(false);
  await app.press('Escape');

  const bundle = join(app.home, 'mybundle.zip');
  writeFileSync(bundle, 'Older');
  await script({ saveAs: join(app.home, 'mybundle'), press: 'Replace' });
  await choose('bundle');
  await expect(app.status('Notice')).toHaveText('Saved as mybundle.zip');
  expect(await lastBox(app)).toMatchObject({ message: 'Replace mybundle.zip?' });

  await choose('home');
  await expect(app.button('New campaign')).toBeVisible();
  await expect.poll(() => enabled('sleep')).toBe(false);
  expect(await enabled('undo')).toBe(true);

  const launch = (file) =>
    main(({ app }, data) => app.emit('second-instance', {}, [], '', data), {
      file,
      folder: app.home,
    });
  renameSync(bundle, join(app.home, 'my bundle'));
  await launch(pathToFileURL(join(app.home, 'my bundle')).href);
  await expect(app.page.getByRole('heading', { level: 1 })).toHaveText('The Drowned Bell (brought in)');
  writeFileSync(bundle, 'PK, but cut short');
  await launch('mybundle.zip');
  await expect.poll(() => lastBox(app)).toMatchObject({ detail: expect.stringContaining('not a whole zip') });
});

test('pages are confined, and the player window has a place and powers of its own @electron', async ({
  app,
}) => {
  await app.startWith();
  const { main } = app.host;
  const players = await app.openPlayers();
  const [mine, theirs] = await Promise.all(
    [app.page, players].map((page) => app.host.inWindow(page, (window) => window.getBounds())),
  );
  expect([theirs.x, theirs.y]).not.toEqual([mine.x, mine.y]);
  const isAwake = () => main(({ powerSaveBlocker }) => [0, 1].some((id) => powerSaveBlocker.isStarted(id)));
  expect(await isAwake()).toBe(true);

  expect(
    await players.evaluate(async () => ({
      snapshot: (await window.grimoire.call({ id: 'a', name: 'app.snapshot', input: {} })).reason,
      node: [typeof require, typeof process],
      popup: window.open('grimoire://director/'),
      permission: await Notification.requestPermission(),
    })),
  ).toEqual({
    snapshot: 'The player window can only look.',
    node: ['undefined', 'undefined'],
    popup: null,
    permission: 'denied',
  });
  const navigated = await app.host.inWindow(players, ({ webContents }) => {
    const prevented = new Promise((resolve) =>
      webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
    );
    void webContents.executeJavaScript(`location.href = 'grimoire://director/'`);
    return prevented.then((was) => !was);
  });
  expect(navigated).toBe(false);
  await app.host.inWindow(players, (window) => window.close());
  await expect.poll(isAwake).toBe(false);

  const reloaded = app.host.inWindow(app.page, ({ webContents }) => {
    webContents.emit('render-process-gone', {}, { reason: 'crashed' });
    return new Promise((resolve) => webContents.once('did-finish-load', () => resolve(webContents.getURL())));
  });
  expect([await reloaded, (await lastBox(app)).message]).toEqual([
    'grimoire://director/',
    'The window crashed.',
  ]);
});

test('the native menu picks a map, and zooms the players’ text apart from the Director’s @electron', async ({
  app,
}) => {
  await app.startWith();
  const { main, inWindow } = app.host;
  const choose = (id, windowId) =>
    main(
      ({ BrowserWindow, Menu }, { id, windowId }) =>
        Menu.getApplicationMenu().getMenuItemById(id).click({}, BrowserWindow.fromId(windowId)),
      { id, windowId },
    );
  const mine = await inWindow(app.page, ({ id }) => id);
  const myZoom = () => inWindow(app.page, ({ webContents }) => webContents.zoomLevel);

  await app.pick(() => choose('chooseMap', mine), 'inn.png', png(900, 600));
  await app.submit('Draw a line of known length instead');
  await expect(app.page.getByRole('application').locator('img')).toHaveJSProperty('naturalWidth', 900);
  await app.press('Escape');

  const players = await app.openPlayers();
  await expect(players.getByRole('heading', { level: 1 })).toHaveText('The Drowned Bell');
  const theirs = await inWindow(players, ({ id }) => id);
  const textSize = () =>
    players.evaluate(() => parseFloat(getComputedStyle(document.documentElement).fontSize));
  const usual = await textSize();
  await choose('zoomIn', theirs);
  await expect.poll(textSize).toBeCloseTo(usual * 1.1, 1);
  expect(await myZoom()).toBe(0);
  await choose('actualSize', theirs);
  await expect.poll(textSize).toBeCloseTo(usual, 1);
  await choose('zoomOut', mine);
  await expect.poll(myZoom).toBe(-0.5);
});

test('a window that is restored gives its page the keyboard @electron', async ({ app }) => {
  await app.start();
  // A display without a window manager minimises nothing, so the event is sent by hand.
  const isFocused = await app.host.inWindow(app.page, (window) => {
    let isFocused = false;
    window.webContents.focus = () => (isFocused = true);
    window.emit('restore');
    return isFocused;
  });
  expect(isFocused).toBe(true);
});
