// What the Electron host asks of the shared services. Its Open dialog is answered from a script.
import { mkdirSync, truncateSync, writeFileSync } from 'node:fs';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { PlayersScreen } from '#main/app/players-screen';
import { Settings } from '#main/storage/settings';
import { LIMITS } from '#shared/limits';
import { scratchHome, startApp } from '../support/app';

async function startDesktop() {
  const home = scratchHome();
  const host = { kind: 'electron', pickFile: vi.fn() };
  const { call } = await startApp(home, host);
  function pick(kind, name) {
    host.pickFile.mockResolvedValueOnce(name && join(home, name));
    return call('file.pick', { kind });
  }
  function writeSized(name, size) {
    writeFileSync(join(home, name), '');
    truncateSync(join(home, name), size);
  }
  return { home, host, pick, writeSized };
}

test('a picked file comes with its name and no path, and the next picker starts in its folder', async () => {
  const { home, host, pick } = await startDesktop();
  mkdirSync(join(home, 'maps'));
  writeFileSync(join(home, 'maps', 'inn.uvtt'), '{}');
  expect(await pick('map', 'maps/inn.uvtt')).toEqual({ fileName: 'inn.uvtt', bytes: Buffer.from('{}') });
  expect(await pick('rulePack', null)).toBeNull();
  expect(host.pickFile.mock.lastCall).toMatchObject([join(home, 'maps'), { extensions: ['json'] }]);
});

test.each([
  ['map', 'inn.PNG', LIMITS.imageBytes, '50 MB'],
  ['map', 'inn.uvtt', LIMITS.mapFileBytes, '80 MB'],
  ['rulePack', 'mine.json', LIMITS.rulePackBytes, '2 MB'],
])('a %s called %s is refused unread once it is past its limit', async (kind, name, limit, shown) => {
  const { home, pick, writeSized } = await startDesktop();
  const read = vi.spyOn(fs, 'readFile');
  onTestFinished(() => read.mockRestore());
  writeSized(name, limit + 1);
  await expect(pick(kind, name)).rejects.toThrow(`${name} is over ${shown}`);
  expect(read).not.toHaveBeenCalledWith(join(home, name));
  writeSized(name, limit);
  expect((await pick(kind, name)).bytes.length).toBe(limit);
  expect(read).toHaveBeenCalledWith(join(home, name));
});

test('what is gone, or is no file, is refused by name', async () => {
  const { home, pick } = await startDesktop();
  mkdirSync(join(home, 'maps'));
  await expect(pick('map', 'maps')).rejects.toThrow('maps is not a file.');
  await expect(pick('map', 'gone.png')).rejects.toThrow(
    'gone.png cannot be read. The file or its folder is not there.',
  );
});

test('the players’ zoom goes by tenths, stops at its limits, and leaves the curtain down', async () => {
  const settings = await Settings.load(join(scratchHome(), 'settings.json'));
  await settings.set({ playersScreen: { curtain: true, scale: 1 } });
  const screen = new PlayersScreen(settings);
  const scales = [];
  for (const step of [1, 1, 1, 1, 1, 1, 0, -1, -1, -1, -1, -1]) {
    await screen.zoom(step);
    scales.push(screen.view(undefined).scale);
  }
  expect(scales).toEqual([1.1, 1.2, 1.3, 1.4, 1.5, 1.5, 1, 0.9, 0.8, 0.7, 0.6, 0.6]);
  expect(settings.data.playersScreen.curtain).toBe(true);
});
