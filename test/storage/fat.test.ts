import { statSync } from 'node:fs';
import fs from 'node:fs/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LockStamp } from '#main/storage/lock-stamp';
import { saved, scratchHome, startApp } from '../support/app';
import { SETUP } from '../support/play';
import { CLI, startServer } from '../support/process';

const FAT = new URL('fat-times.js', import.meta.url).href;

// Linux rounds down, and Windows up.
test.each(['floor', 'ceil'])(
  'with times rounded by %s, every save holds, a second Grimoire is kept out, and a crash’s lock lapses',
  async (rounding) => {
    const second = await startApp();
    const first = await startServer(second.home, [], {
      command: [process.execPath, '--import', FAT, CLI, '--browser'],
      env: { FAT_ROUNDING: rounding },
    });
    onTestFinished(() => first.stop('SIGKILL'));
    await first.call('library.create', SETUP);

    // The second waits through several renewals of the lock before it gives up.
    let isWaiting = true;
    const refused = second.openFile().finally(() => (isWaiting = false));
    const states = [];
    while (isWaiting) {
      const { value } = await first.call('note.add', { text: 'more', secret: false });
      states.push(value.campaign.save.state);
    }
    expect(new Set(states)).toEqual(new Set(['saved']));
    expect((await refused).trouble.reason).toContain('open in another Grimoire');

    await first.stop('SIGKILL');
    expect((await second.openFile()).campaign.table.name).toBe('Test');
    expect(await saved(second.file)).toHaveLength(states.length);
  },
);

test('a disk that rounds down never leaves a lock looking older than it is', async () => {
  const lock = scratchHome();
  const { utimes } = fs;
  const floor = (time) => new Date(Math.floor(time / 2_000) * 2_000);
  const odd = Date.UTC(2026, 0, 1, 0, 0, 1, 900);
  vi.spyOn(fs, 'utimes').mockImplementation((path, used, time) => utimes(path, floor(used), floor(time)));
  vi.spyOn(Date, 'now').mockReturnValue(odd);
  onTestFinished(() => vi.restoreAllMocks());
  const stamp = new LockStamp(lock);
  await new Promise((done) => stamp.fileSystem().utimes(lock, new Date(odd), new Date(odd), done));
  expect([statSync(lock).mtimeMs, await stamp.isOurs()]).toEqual([odd + 100, true]);

  await fs.utimes(lock, odd + 5_000, odd + 5_000);
  expect(await stamp.isOurs()).toBe(false);
});
