import { chmodSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { answer } from '#main/app/gateway';
import { writeDurably } from '#main/storage/durable';
import { playing, posix, saved, scratchHome, startApp } from '../support/app';
import { SETUP } from '../support/play';
import { startServer } from '../support/process';

const SOON = { timeout: 20_000 };

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  vi.useRealTimers();
});

/** A Grimoire of its own with Test open, suspended for longer than its lock lasts. */
async function suspended(home) {
  const server = await startServer(home);
  onTestFinished(() => server.stop('SIGKILL'));
  await server.call('library.create', SETUP);
  await server.call('note.add', { text: 'one', secret: false });
  server.child.kill('SIGSTOP');
  await sleep(3_500);
  return async (text) => {
    server.child.kill('SIGCONT');
    return (await server.call('note.add', { text, secret: false })).value.campaign.save;
  };
}

posix('a Grimoire that has lost its lock to another stops writing and says so', async () => {
  const app = await startApp();
  const wakeAndNote = await suspended(app.home);
  await app.openFile();
  const [first, second] = await Promise.all([wakeAndNote('first'), app.note('second')]);
  expect(first).toMatchObject({
    state: 'failed',
    rescued: true,
    reason: expect.stringContaining('Another Grimoire'),
  });
  expect([second, await saved(app.file)]).toEqual([{ state: 'saved' }, ['one', 'second']]);
});

posix('waking with no rival carries on', async () => {
  const home = scratchHome();
  const wakeAndNote = await suspended(home);
  expect(await wakeAndNote('two')).toEqual({ state: 'saved' });
  expect(await saved(join(home, 'library', 'Test.grimoire'))).toEqual(['one', 'two']);
});

test('an older file put over the open one is noticed with no action, and the play is rescued', async () => {
  const app = await playing();
  const older = readFileSync(app.file);
  await app.note('two');
  writeFileSync(app.file, older);
  await expect
    .poll(() => app.workspace.campaign.status, SOON)
    .toMatchObject({ state: 'conflict', rescued: true });
  expect(await saved(app.workspace.campaign.copies.rescueFile)).toEqual(['one', 'two']);
});

test('the open file’s removal is noticed with no action, and it is written again only when asked', async () => {
  const app = await playing();
  rmSync(app.file);
  await expect.poll(() => app.workspace.campaign.status, SOON).toMatchObject({ gone: true, rescued: true });
  await app.note('two');
  expect(existsSync(app.file)).toBe(false);
  await app.call('save.retry');
  expect(await saved(app.file)).toEqual(['one', 'two']);
});

test('a request that is sent again makes one campaign', async () => {
  const app = await startApp();
  const twice = (name, input) =>
    Promise.all([1, 2].map(() => answer(app.workspace, 'director', { id: 'lost', name, input })));
  await twice('library.create', SETUP);
  await twice('library.duplicate', { key: (await app.call('library.list'))[0].key });
  expect(app.files()).toEqual(['Test (copy).grimoire', 'Test.grimoire']);
});

test('on Windows the file is synced after its rename', async () => {
  const file = join(scratchHome(), 'file');
  vi.stubGlobal('process', Object.create(process, { platform: { value: 'win32' } }));
  const { open } = fs;
  const steps = [];
  vi.spyOn(fs, 'open').mockImplementation(async (path, ...rest) => {
    const handle = await open(path, ...rest);
    return Object.assign(handle, { sync: async () => steps.push(path === file ? 'file' : 'temporary') });
  });
  await writeDurably(file, [Buffer.from('play')]);
  expect(steps).toEqual(['temporary', 'file']);
});

test('with the clock set back, backups go on, and the last made is the newest', async () => {
  const app = await playing();
  for (let session = 0; session < 21; session++) await app.call('session.end');
  vi.useFakeTimers({ toFake: ['Date'], shouldAdvanceTime: true, now: Date.now() - 12 * 3_600_000 });
  await app.note('two');
  expect((await app.call('backups.list'))[0]).toMatchObject({
    entries: 24,
    why: 'During play',
    last: expect.stringContaining('two'),
  });
});

test('a backup that fails is shown until one succeeds', async () => {
  const app = await playing();
  const backups = join(app.data, 'backups');
  rmSync(backups, { recursive: true });
  writeFileSync(backups, 'in the way');
  expect((await app.call('session.end')).campaign).toMatchObject({
    save: { state: 'saved' },
    backupProblem: 'The folder is not there.',
  });
  rmSync(backups);
  expect((await app.call('note.add', { text: 'two', secret: false })).campaign.backupProblem).toBeNull();
});

posix('a backup is no more readable than its campaign', async () => {
  const app = await playing();
  chmodSync(app.file, 0o600);
  await app.call('session.end');
  const [{ file }] = await app.workspace.safeKeeping.backups.of(app.workspace.campaign.ledger.id);
  expect([file, `${file}.json`].map((each) => statSync(each).mode & 0o777)).toEqual([0o600, 0o600]);
});

posix.each([
  ['file', 0o444],
  ['folder', 0o555],
])('a campaign whose %s is read-only opens for reading, and can go on in a copy', async (what, mode) => {
  const app = await playing();
  await app.call('campaign.close');
  const laptop = await startApp();
  const before = readFileSync(app.file);
  const path = what === 'file' ? app.file : app.library;
  chmodSync(path, mode);
  onTestFinished(() => chmodSync(path, 0o755));
  await laptop.workspace.open(app.file);
  await expect(laptop.note('two')).rejects.toThrow(`open for reading. Its ${what} is read-only.`);
  await laptop.call('campaign.copy');
  expect([await laptop.note('two'), readFileSync(app.file)]).toEqual([{ state: 'saved' }, before]);
});
