import { lstatSync, readdirSync, renameSync, symlinkSync } from 'node:fs';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { failure, playing, posix, saved, startApp } from '../support/app';
import { SETUP } from '../support/play';

afterEach(() => vi.restoreAllMocks());

const listed = async (app) => (await app.call('library.list')).map(({ name, file }) => [name, file]).sort();

async function onHome(app, name) {
  await app.call('library.rename', { key: (await app.call('library.list'))[0].key, name });
  await app.openFile(`${name}.grimoire`);
}

const inSettings = (app, name) => app.call('campaign.setup', { ...SETUP, name });

describe.each([
  ['on Home', onHome],
  ['in the settings', inSettings],
])('a rename %s', (_, rename) => {
  test('renames the file and its lock, keeps the id, and is undone with the file', async () => {
    const app = await playing();
    const { id } = app.workspace.campaign.ledger;
    await rename(app, 'Bells');
    expect(readdirSync(app.library).sort()).toEqual(['Bells.grimoire', 'Bells.grimoire.lock']);
    expect(await listed(app)).toEqual([['Bells', 'Bells.grimoire']]);

    const { undo } = (await app.call('app.snapshot')).campaign.table;
    expect((await app.call('undo', { entryId: undo.id })).campaign).toMatchObject({
      file: 'Test.grimoire',
      table: { id, name: 'Test' },
    });
    await app.note('two');
    expect([await listed(app), await saved(app.file)]).toEqual([[['Test', 'Test.grimoire']], ['one', 'two']]);
  });

  test('changes nothing if the file is held', async () => {
    const app = await playing();
    const move = fs.rename;
    vi.spyOn(fs, 'rename').mockImplementation((from, to) =>
      from === app.file ? Promise.reject(failure('EBUSY')) : move(from, to),
    );
    await expect(rename(app, 'Bells')).rejects.toThrow('holding the file');
    expect(await listed(app)).toEqual([['Test', 'Test.grimoire']]);
  });

  posix('renames a link, and not what it leads to', async () => {
    const app = await playing();
    await app.call('campaign.close');
    const real = join(app.home, 'real.grimoire');
    renameSync(app.file, real);
    symlinkSync(real, app.file);
    await app.openFile();
    await rename(app, 'Bells');
    await app.note('two');
    expect(lstatSync(join(app.library, 'Bells.grimoire')).isSymbolicLink()).toBe(true);
    expect(await saved(real)).toEqual(['one', 'two']);
  });
});

test('settings that leave the name alone leave the file’s too', async () => {
  const app = await playing();
  await app.call('campaign.close');
  renameSync(app.file, join(app.library, 'Mine.grimoire'));
  await app.openFile('Mine.grimoire');
  await app.call('campaign.setup', { ...SETUP, units: 'm' });
  expect(app.files()).toEqual(['Mine.grimoire']);
});

test.each(['Test', 'x'.repeat(200)])('duplicates get different names (%#)', async (name) => {
  const app = await startApp();
  await app.create(name);
  const [{ key }] = await app.call('library.list');
  await app.call('library.duplicate', { key });
  await app.call('library.duplicate', { key });
  const endings = (await listed(app)).map(([each]) => /\(.*\)$/.exec(each)?.[0] ?? '');
  expect(endings.sort()).toEqual(['', '(copy 2)', '(copy)']);
});
