// The parts of the Electron host that are plain data. test/e2e/desktop.spec.ts runs the rest in Electron.
import { expect, test } from 'vitest';
import { directorTemplate, playersTemplate } from '#main/hosts/electron/menu-template';
import { placeDirector, placePlayers, sizePlayers } from '#main/hosts/electron/placement';

const LAPTOP = { x: 0, y: 0, width: 1366, height: 740 };
const TELEVISION = { x: 1366, y: 0, width: 1920, height: 1080 };
const place = (x, y, more = {}) => ({
  x,
  y,
  width: 1000,
  height: 600,
  maximized: false,
  fullScreen: false,
  displays: 1,
  ...more,
});

test('the Director’s window comes back only onto a display that exists', () => {
  const away = place(1500, 100, { width: 1700 });
  expect(placeDirector(away, [LAPTOP, TELEVISION], LAPTOP)).toEqual(away);
  expect(placeDirector(away, [LAPTOP], LAPTOP)).toMatchObject({ x: 0, y: 70, width: 1366, height: 600 });
  expect(placeDirector(place(100, -400), [LAPTOP], LAPTOP)).toMatchObject({ x: 183, y: 70 });
});

test('the player window takes a second display, else sits beside the Director’s, and keeps a place that was chosen', () => {
  const director = { window: place(0, 0), display: LAPTOP };
  const both = [LAPTOP, TELEVISION];
  const onTelevision = { x: 1686, y: 180, maximized: true };
  expect(placePlayers(null, both, director)).toMatchObject(onTelevision);
  expect(placePlayers(place(20, 20), both, director)).toMatchObject(onTelevision);
  for (const chosen of [place(20, 20, { displays: 2 }), place(1400, 0, { fullScreen: true })])
    expect(placePlayers(chosen, both, director)).toEqual(chosen);
  for (const last of [null, place(1400, 0, { displays: 2 })])
    expect(placePlayers(last, [LAPTOP], director)).toMatchObject({ x: 64, y: 64, width: 1280, height: 676 });
});

test('where the desktop places it, the player window keeps a size that fits, and fills no display', () => {
  const last = place(1400, 0, { width: 1800, maximized: true, fullScreen: true });
  expect(sizePlayers(last, [LAPTOP, TELEVISION])).toEqual({
    width: 1302,
    height: 600,
    maximized: false,
    fullScreen: false,
    displays: 2,
  });
  expect(sizePlayers(null, [TELEVISION])).toMatchObject({ width: 1280, height: 720 });
});

test('the player window’s zoom keys reach the app, with the window that they were pressed in', () => {
  const asked = [];
  const [{ submenu }] = playersTemplate((window, step) => asked.push(`${window} ${step}`));
  for (const key of ['=', 'Plus', 'numadd', '-', 'numsub', '0', 'num0'])
    submenu.find(({ accelerator }) => accelerator === `CmdOrCtrl+${key}`).click({}, 'players');
  expect(asked).toEqual([1, 1, 1, -1, -1, 0, 0].map((step) => `players ${step}`));
});

test('menus have mnemonics that differ, ellipses and single keys; macOS has a Window menu and no bare accelerator', () => {
  const item = (menus, id) => menus.flatMap(({ submenu = [] }) => submenu).find((each) => each.id === id);
  const menus = directorTemplate(false, () => undefined);
  for (const items of [menus, ...menus.map(({ submenu }) => submenu)]) {
    const letters = items
      .filter(({ label, visible }) => label && visible !== false)
      .map(({ label }) => /&(.)/.exec(label)[1].toLowerCase());
    expect(new Set(letters).size).toBe(letters.length);
  }
  expect(item(menus, 'sleep')).toMatchObject({ label: expect.stringMatching(/…$/), accelerator: 'Z' });
  const mac = directorTemplate(true, () => undefined);
  expect(mac.at(-2)).toEqual({ role: 'windowMenu' });
  expect(item(mac, 'sleep')).toMatchObject({ label: 'Sleep… (Z)', accelerator: undefined });
});

test('separators part every menu into groups of one to seven items', () => {
  for (const { submenu } of directorTemplate(false, () => undefined)) {
    const shown = submenu.filter(({ visible }) => visible !== false);
    const outline = shown.map(({ type }) => (type === 'separator' ? '|' : 'x')).join('');
    expect(outline).toMatch(/^x{1,7}(\|x{1,7})+$/);
  }
});
