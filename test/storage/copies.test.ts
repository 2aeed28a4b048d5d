import {
  copyFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import fs from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { afterEach, expect, test, vi } from 'vitest';
import { page } from '#main/app/pages';
import { failure, playing, posix, saved, startApp } from '../support/app';
import { png } from '../support/png';

const MAP = png(30, 20);

afterEach(() => vi.restoreAllMocks());

async function pictured() {
  const app = await playing();
  const image = await app.call('image.add', { fileName: 'inn.png', bytes: MAP });
  await app.call('scene.image', { image });
  return app;
}

async function mapOf({ workspace, call }) {
  const { image } = (await call('app.snapshot')).campaign.table.scene;
  return (await page(workspace, 'director', '', `maps/${image.file}`))?.body;
}

const keyOf = async (app, file = 'Test.grimoire') =>
  (await app.call('library.list')).find((each) => each.file === file).key;

test('a copy made by hand has its own backups and images, and a damaged original comes back as itself', async () => {
  const app = await pictured();
  await app.call('campaign.close');
  copyFileSync(app.file, join(app.library, 'Friday.grimoire'));
  await app.openFile('Friday.grimoire');
  await app.note('friday');
  for (let session = 0; session < 25; session++) await app.call('session.end');
  expect(await mapOf(app)).toEqual(MAP);
  await app.call('campaign.close');

  truncateSync(app.file, 300);
  await app.openFile();
  await app.call('trouble.resolve', { use: 'backup' });
  expect([await saved(join(app.library, 'Test (from backup).grimoire')), await mapOf(app)]).toEqual([
    ['one'],
    MAP,
  ]);
});

test('a file that was moved to another folder by itself fetches its images', async () => {
  const app = await pictured();
  await app.call('campaign.close');
  const moved = join(app.home, 'Test.grimoire');
  renameSync(app.file, moved);
  await app.workspace.change(() => app.workspace.open(moved));
  expect(await mapOf(app)).toEqual(MAP);
});

test('a file that was only renamed keeps its backups and images', async () => {
  const app = await pictured();
  const { id } = app.workspace.campaign.ledger;
  await app.call('campaign.close');
  renameSync(app.file, join(app.library, 'Monday.grimoire'));
  expect((await app.openFile('Monday.grimoire')).campaign.table.id).toBe(id);
  expect([(await app.call('backups.list')).map(({ entries }) => entries), await mapOf(app)]).toEqual([
    [3, 1],
    MAP,
  ]);
});

test('rescued play goes back into its own file, not a safety copy of it', async () => {
  const app = await playing();
  const { rename } = fs;
  const held = vi
    .spyOn(fs, 'rename')
    .mockImplementation((from, to) => (to === app.file ? Promise.reject(failure('EIO')) : rename(from, to)));
  await app.note('two');
  await app.workspace.release();
  held.mockRestore();
  const safety = join(app.library, 'A safety copy.grimoire');
  copyFileSync(app.file, safety);

  const next = await startApp(app.home);
  await next.call('library.list');
  const [{ key }] = (await next.call('app.snapshot')).rescues;
  await next.call('rescue.resolve', { key, recover: true });
  expect([await saved(app.file), await saved(safety)]).toEqual([['one', 'two'], ['one']]);
});

test('the open file, renamed outside, is followed', async () => {
  const app = await playing();
  renameSync(app.file, join(app.library, 'Monday.grimoire'));
  expect(await app.note('two')).toEqual({ state: 'saved' });
  expect([app.files(), await saved(join(app.library, 'Monday.grimoire'))]).toEqual([
    ['Monday.grimoire'],
    ['one', 'two'],
  ]);
  expect(await app.call('library.list')).toMatchObject([{ file: 'Monday.grimoire' }]);
});

test('a campaign brought in beside itself has its map', async () => {
  const app = await pictured();
  await app.call('library.import', { fileName: 'Test.grimoire', bytes: readFileSync(app.file) });
  expect([app.workspace.campaign.ledger.state.name, await mapOf(app)]).toEqual(['Test (brought in)', MAP]);
});

test('an unzipped bundle opens where it lies, with its map', async () => {
  const app = await pictured();
  await app.call('campaign.bundle');
  const laptop = await startApp();
  for (const [name, bytes] of Object.entries(unzipSync(app.downloads[0].content))) {
    mkdirSync(dirname(join(laptop.home, 'unzipped', name)), { recursive: true });
    writeFileSync(join(laptop.home, 'unzipped', name), bytes);
  }
  await laptop.workspace.open(join(laptop.home, 'unzipped', 'campaign.grimoire'));
  expect(await mapOf(laptop)).toEqual(MAP);
});

posix('a linked campaign is recovered with its map', async () => {
  const app = await pictured();
  await app.call('campaign.close');
  const away = join(app.home, 'away');
  renameSync(app.library, away);
  mkdirSync(app.library);
  symlinkSync(join(away, 'Test.grimoire'), app.file);
  truncateSync(app.file, 300);
  await app.openFile();
  await app.call('trouble.resolve', { use: 'backup' });
  expect(await mapOf(app)).toEqual(MAP);
});

test('a zip of two campaigns is refused', async () => {
  const app = await playing();
  const bytes = readFileSync(app.file);
  await expect(
    app.call('library.import', {
      fileName: 'both.zip',
      bytes: zipSync({ 'a.grimoire': bytes, 'b/a.grimoire': bytes }),
    }),
  ).rejects.toThrow('more than one campaign');
  expect(app.files()).toEqual(['Test.grimoire']);
});

test('Undo in a duplicate leaves its name', async () => {
  const app = await playing();
  await app.call('library.duplicate', { key: await keyOf(app) });
  const { undo } = (await app.openFile('Test (copy).grimoire')).campaign.table;
  expect((await app.call('undo', { entryId: undo.id })).campaign.table.name).toBe('Test (copy)');
});

test('a rename that changes only the case takes no number', async () => {
  const app = await playing();
  await app.call('library.rename', { key: await keyOf(app), name: 'TEST' });
  expect(app.files()).toEqual(['TEST.grimoire']);
});

test('rename and trash wait out a held file, and a rename that fails changes nothing', async () => {
  const app = await playing();
  await app.call('campaign.close');
  const held = vi.spyOn(fs, 'rename').mockRejectedValue(failure('EBUSY'));
  await expect(app.call('library.rename', { key: await keyOf(app), name: 'Week2' })).rejects.toThrow(
    'holding the file',
  );
  held.mockRestore();
  expect(await app.call('library.list')).toMatchObject([{ name: 'Test', file: 'Test.grimoire' }]);

  const key = await keyOf(app);
  vi.spyOn(fs, 'rename').mockRejectedValueOnce(failure('EBUSY'));
  await app.call('library.rename', { key, name: 'Week2' });
  const renamed = await keyOf(app, 'Week2.grimoire');
  vi.spyOn(fs, 'rename').mockRejectedValueOnce(failure('EBUSY'));
  await app.call('library.trash', { key: renamed, trashed: true });
  expect(await app.call('library.list')).toMatchObject([
    { name: 'Week2', file: 'Week2.grimoire', place: 'trash' },
  ]);
});

test.each(['UNKNOWN', 'ETIMEDOUT'])(
  'a file that fails with %s is listed with why, among the rest',
  async (code) => {
    const app = await playing();
    await app.create('Other');
    const { stat } = fs;
    vi.spyOn(fs, 'stat').mockImplementation((file, ...rest) =>
      file === app.file ? Promise.reject(failure(code)) : stat(file, ...rest),
    );
    expect(await app.call('library.list')).toMatchObject([
      { name: 'Other', stop: { session: null } },
      { name: 'Test', problem: expect.stringContaining('only in the cloud') },
    ]);
  },
);
