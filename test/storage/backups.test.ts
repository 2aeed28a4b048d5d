import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { playing } from '../support/app';

const reasons = async (app) => (await app.call('backups.list')).map(({ why }) => why);
const stored = ({ workspace }) => workspace.safeKeeping.backups.of(workspace.campaign.ledger.id);

async function reopen(app) {
  await app.call('campaign.close');
  await app.openFile();
}

test('opening again adds no backup that is the same as the last', async () => {
  const app = await playing();
  await reopen(app);
  await reopen(app);
  expect(await reasons(app)).toEqual(['On closing', 'On opening']);
});

test('a last backup with as many entries but other bytes does not count as the same', async () => {
  const app = await playing();
  await reopen(app);
  const [{ file }] = await stored(app);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"one"', '"uno"'));
  await reopen(app);
  expect(await reasons(app)).toEqual(['On opening', 'On closing', 'On opening']);
});

test('Back up now makes one, and says why when it cannot', async () => {
  const app = await playing();
  await app.call('backups.make');
  await app.call('backups.make');
  expect(await reasons(app)).toEqual(['Made by you', 'On opening']);
  expect(readFileSync((await stored(app))[0].file)).toEqual(readFileSync(app.file));
  rmSync(join(app.data, 'backups'), { recursive: true });
  writeFileSync(join(app.data, 'backups'), 'in the way');
  await expect(app.call('backups.make')).rejects.toThrow('No backup was made. The folder is not there.');
});

test('what a restore replaces is kept for good, in place of a backup that is the same', async () => {
  const app = await playing();
  await app.call('backups.make');
  await app.call('backups.restore', { key: (await app.call('backups.list'))[1].key });
  expect(await stored(app)).toMatchObject([
    { entries: 2, kept: true },
    { entries: 1, kept: false },
  ]);
});
