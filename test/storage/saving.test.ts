import {
  chmodSync,
  lstatSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import fs from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { retained } from '#main/storage/retention';
import { failure, playing, posix, saved, scratchHome, startApp } from '../support/app';
import { killRounds } from '../support/kill';
import { SETUP } from '../support/play';
import { CLI, startServer } from '../support/process';

async function fileHandles() {
  const handle = await fs.open(import.meta.filename);
  await handle.close();
  return Object.getPrototypeOf(handle);
}

afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

posix('Saved comes only after the file is synced, renamed, and its folder synced', async () => {
  const app = await playing();
  const [sync, rename] = [vi.spyOn(await fileHandles(), 'sync'), vi.spyOn(fs, 'rename')];
  expect(await app.note('two')).toEqual({ state: 'saved' });
  const [first, second] = sync.mock.invocationCallOrder;
  expect(rename.mock.invocationCallOrder.map((order) => first < order && order < second)).toEqual([true]);
  expect(sync.mock.settledResults.map(({ type }) => type)).toEqual(['fulfilled', 'fulfilled']);
});

test('killed at 20 seeded moments, the file opens with every command that was reported saved', async () => {
  expect(await killRounds(scratchHome(), 20)).toBeGreaterThan(20);
}, 300_000);

test('a second Grimoire is refused the file, and a crash leaves no lock stuck', async () => {
  const app = await startApp();
  const other = await startServer(app.home);
  await other.call('library.create', SETUP);
  expect((await app.openFile()).trouble.reason).toContain('open in another Grimoire');
  await other.stop('SIGKILL');
  expect((await app.openFile()).campaign.table.name).toBe('Test');
});

posix('a save keeps a link a link, and the file’s mode', async () => {
  const app = await playing();
  await app.call('campaign.close');
  const real = join(app.home, 'real.grimoire');
  renameSync(app.file, real);
  symlinkSync(real, app.file);
  chmodSync(real, 0o660);
  await app.openFile();
  await app.note('two');
  expect([lstatSync(app.file).isSymbolicLink(), statSync(real).mode & 0o777, await saved(real)]).toEqual([
    true,
    0o660,
    ['one', 'two'],
  ]);
});

test('on a full disk the old file is intact and play goes on, until a retry saves it all', async () => {
  const app = await playing();
  const before = readFileSync(app.file);
  const write = vi.spyOn(await fileHandles(), 'writeFile').mockRejectedValue(failure('ENOSPC'));
  expect(await app.note('two')).toEqual({
    state: 'failed',
    reason: 'The disk is full.',
    rescued: false,
    gone: false,
  });
  await expect(app.call('campaign.close')).rejects.toThrow('not saved');
  expect([readFileSync(app.file), readdirSync(app.library).filter((name) => name.endsWith('.tmp'))]).toEqual([
    before,
    [],
  ]);
  write.mockRestore();
  await expect.poll(() => app.workspace.unsaved, { timeout: 30_000 }).toBeNull();
  expect(await saved(app.file)).toEqual(['one', 'two']);
});

posix('a write that the system cuts short is not called saved, and quitting says so', async () => {
  const home = scratchHome();
  const server = await startServer(home, [], {
    command: ['sh', '-c', 'ulimit -f 16; exec "$@"', 'sh', process.execPath, CLI, '--browser'],
  });
  await server.call('library.create', SETUP);
  const { value } = await server.call('note.add', { text: 'long '.repeat(4000), secret: false });
  expect(value.campaign.save).toMatchObject({
    state: 'failed',
    reason: 'The disk took only part of the file.',
  });
  expect(await saved(join(home, 'library', 'Test.grimoire'))).toEqual([]);
  const exited = server.stop('SIGINT');
  await expect.poll(server.errors, { timeout: 30_000 }).toContain('press Ctrl+C again');
  void server.stop('SIGINT');
  expect((await exited)[0]).toBe(1);
});

test('a file held for a moment is waited for; held for long, the play is rescued and offered at the next start', async () => {
  const app = await playing();
  const { rename } = fs;
  const held = vi.spyOn(fs, 'rename').mockRejectedValueOnce(failure('EBUSY'));
  expect(await app.note('two')).toEqual({ state: 'saved' });
  held.mockImplementation((from, to) =>
    to === app.file ? Promise.reject(failure('EBUSY')) : rename(from, to),
  );
  expect(await app.note('three')).toMatchObject({ state: 'failed', rescued: true });
  await app.workspace.release();
  held.mockRestore();

  const next = await startApp(app.home);
  const { rescues } = await next.call('app.snapshot');
  expect(rescues).toMatchObject([{ name: 'Test', entries: 4 }]);
  expect((await next.call('rescue.resolve', { key: rescues[0].key, recover: true })).rescues).toEqual([]);
  expect([next.files(), await saved(app.file)]).toEqual([['Test.grimoire'], ['one', 'two', 'three']]);
});

test('with the folder gone, the campaign can be saved elsewhere, and its rescue copy becomes a campaign', async () => {
  const app = await playing();
  rmSync(app.library, { recursive: true });
  expect(await app.note('two')).toEqual({
    state: 'failed',
    reason: 'The file or its folder is not there.',
    rescued: true,
    gone: true,
  });
  await app.call('save.elsewhere');
  const laptop = await startApp();
  await laptop.call('library.import', { fileName: app.downloads[0].name, bytes: app.downloads[0].content });
  expect(await saved(laptop.file)).toEqual(['one', 'two']);
  const { rescues } = await app.call('campaign.close');
  await app.call('rescue.resolve', { key: rescues[0].key, recover: true });
  expect(await saved(join(app.library, 'Test (rescued).grimoire'))).toEqual(['one', 'two']);
});

test.each([
  ['mine', 'Test (other version).grimoire', 'here', 'there'],
  ['theirs', 'Test (my version).grimoire', 'there', 'here'],
])(
  'a file changed elsewhere is not written over, and keeping %s keeps both',
  async (keep, copy, kept, aside) => {
    const app = await playing();
    await app.note('there');
    const theirs = readFileSync(app.file);
    const [opening] = await app.call('backups.list');
    await app.call('backups.restore', { key: opening.key });
    writeFileSync(app.file, theirs);
    expect(await app.note('here')).toMatchObject({
      state: 'conflict',
      shared: 1,
      mine: { sentences: ['Note: here'] },
      theirs: { sentences: ['Note: one', 'Note: there'] },
    });
    expect(readFileSync(app.file)).toEqual(theirs);
    const { campaign, rescues } = await app.call('save.resolve', { keep });
    expect([
      campaign.save.state,
      rescues,
      (await saved(app.file)).at(-1),
      (await saved(join(app.library, copy))).at(-1),
    ]).toEqual(['saved', [], kept, aside]);
  },
);

test('a file rewritten to say the same is no conflict', async () => {
  const app = await playing();
  writeFileSync(app.file, JSON.stringify(JSON.parse(readFileSync(app.file, 'utf8')), null, 4));
  expect(await app.note('two')).toEqual({ state: 'saved' });
});

test('an older file put back after the last save does not cost the play on closing', async () => {
  const app = await playing();
  const older = readFileSync(app.file);
  await app.note('two');
  writeFileSync(app.file, older);
  const { rescues } = await app.call('campaign.close');
  await app.call('rescue.resolve', { key: rescues[0].key, recover: true });
  expect(await saved(app.file)).toEqual(['one', 'two']);
});

test('backups come on opening, every 15 minutes and at a session’s end, and a restore first keeps the present', async () => {
  const app = await playing();
  const sizes = async () => (await app.call('backups.list')).map(({ entries }) => entries);
  vi.useFakeTimers({
    toFake: ['Date'],
    shouldAdvanceTime: true,
    advanceTimeDelta: 1,
    now: Date.now() + 14 * 60_000,
  });
  await app.note('two');
  expect(await sizes()).toEqual([1]);
  vi.setSystemTime(Date.now() + 61_000);
  await app.note('three');
  vi.setSystemTime(Date.now() + 1_000);
  await app.call('session.end');
  await app.note('four');
  vi.setSystemTime(Date.now() + 1_000);
  await app.call('backups.restore', { key: (await app.call('backups.list'))[1].key });
  expect([await sizes(), await saved(app.file)]).toEqual([
    [6, 5, 4, 1],
    ['one', 'two', 'three'],
  ]);
});

test('thinning keeps the recent, the daily and the monthly', () => {
  const evening = (day) => [19, 20, 21].map((hour) => new Date(2025, 0, day, hour).getTime());
  const all = Array.from({ length: 365 }, (_, day) => evening(day + 1))
    .flat()
    .reverse()
    .map((made) => ({ made }));
  const kept = new Set([...retained(all)].map(({ made }) => made));
  expect(
    [evening(365), evening(340), evening(31), evening(30)].map(
      (times) => times.filter((time) => kept.has(time)).length,
    ),
  ).toEqual([3, 1, 1, 0]);
  expect(kept.size).toBe(20 + 23 + 11);
});
