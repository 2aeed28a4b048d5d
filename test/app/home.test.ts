import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeNew } from '#main/storage/new-file';
import { playing, startApp } from '../support/app';
import { SETUP, Table } from '../support/play';

test('a listing says where the story stopped, also once its session has ended', async () => {
  const app = await startApp();
  const { table } = (await app.call('library.sample')).campaign;
  await app.call('clock.advance', { seconds: 60 });
  await app.call('campaign.close');
  const [{ stop, whereabouts }] = await app.call('library.list');
  expect(whereabouts).toBeNull();
  expect(stop).toMatchObject({ clock: table.clock + 60, scene: table.scene.name });
  expect(stop.party.map(({ name }) => name)).toEqual(
    table.characters.filter(({ sheet }) => !sheet.npc).map(({ name }) => name),
  );

  await app.openFile('The Drowned Bell.grimoire');
  await app.call('session.end', { title: 'Dusk' });
  await app.call('campaign.close');
  const [ended] = await app.call('library.list');
  expect(ended.stop.session).toMatchObject({ number: stop.session.number, title: 'Dusk' });
});

test('each sample has a name of its own, and its map', async () => {
  const app = await startApp();
  for (let count = 0; count < 3; count++) await app.call('library.sample');
  const listings = await app.call('library.list');
  expect(listings.map(({ name }) => name).sort()).toEqual([
    'The Drowned Bell',
    'The Drowned Bell (copy 2)',
    'The Drowned Bell (copy)',
  ]);
  for (const { id } of listings) expect(readdirSync(join(app.library, 'assets', id))).toHaveLength(1);
});

test('namesakes say where they are, and a copy that was made by hand shares no draft', async () => {
  const app = await playing();
  await app.create('Other');
  copyFileSync(app.file, join(app.library, 'Monday.grimoire'));
  const listings = await app.call('library.list');
  expect(Object.fromEntries(listings.map(({ file, whereabouts }) => [file, whereabouts]))).toEqual({
    'Other.grimoire': null,
    'Test.grimoire': 'Test.grimoire',
    'Monday.grimoire': 'Monday.grimoire',
  });
  expect(new Set(listings.map(({ id }) => id)).size).toBe(3);
});

test('a long campaign is listed unread, and once it is read the next start knows it', async () => {
  const app = await startApp();
  const table = new Table('Long');
  for (let count = 0; count < 150; count++) table.do('note.add', { text: 'x'.repeat(2000), secret: false });
  mkdirSync(app.library, { recursive: true });
  await writeNew(app.file, table.ledger);
  const [listing] = await app.call('library.list');
  expect(listing).toMatchObject({ name: 'Test', stop: null, isUnread: true });

  await app.call('library.read', { key: listing.key });
  const next = await startApp(app.home);
  expect(await next.call('library.list')).toMatchObject([
    { name: 'Long', stop: { scene: 'First scene' }, isUnread: false },
  ]);
});

test('settings that have only a summary of each campaign keep its listing', async () => {
  const app = await playing();
  await app.call('campaign.close');
  const file = join(app.data, 'settings.json');
  const settings = JSON.parse(readFileSync(file, 'utf8'));
  settings.known = settings.known.map((each) => ({ ...each, stop: undefined, summary: '1 session' }));
  writeFileSync(file, JSON.stringify(settings));

  const next = await startApp(app.home);
  expect(next.workspace.library.known).toMatchObject([{ name: 'Test', stop: null }]);
  expect(await next.call('library.list')).toMatchObject([{ stop: { scene: 'First scene' } }]);
});

test('a backup from before a rename gives the file its old name too, and the way back the new one', async () => {
  const app = await playing();
  await app.call('backups.make');
  const [{ key }] = await app.call('backups.list');
  await app.call('campaign.setup', { ...SETUP, name: 'Bells' });

  const { campaign } = await app.call('backups.restore', { key });
  expect(campaign).toMatchObject({
    table: { name: 'Test' },
    file: 'Test.grimoire',
    save: { state: 'saved' },
  });
  expect(await app.call('library.list')).toMatchObject([{ name: 'Test', file: 'Test.grimoire' }]);

  const replaced = (await app.call('backups.list')).find(({ why }) => why.includes('restored'));
  await app.call('backups.restore', { key: replaced.key });
  expect(app.files()).toEqual(['Bells.grimoire']);
});
