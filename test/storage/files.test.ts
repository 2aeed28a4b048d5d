import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { describe, expect, test, vi } from 'vitest';
import { LIMITS } from '#shared/limits';
import { page } from '#main/app/pages';
import { sampleCampaign } from '#main/campaign/sample/sample';
import { ledgerOf, parseCampaign, readCampaign, salvage, serialise } from '#main/storage/format';
import { Library } from '#main/storage/library';
import { notesOf, startApp } from '../support/app';
import { png } from '../support/png';

const sample = sampleCampaign('sample', new Date(0));
const text = Buffer.concat(serialise(sample)).toString();
const open = (content) => ledgerOf(parseCampaign(Buffer.from(content)));
const reordered = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;

function edited(change) {
  const json = JSON.parse(text);
  change(json);
  return JSON.stringify(json, null, 2);
}

test.each([
  ['a BOM and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['tabs and another key order', JSON.stringify(JSON.parse(text), reordered, '\t')],
  ['one line', JSON.stringify(JSON.parse(text))],
])('a file with %s opens the same', (_, content) => {
  expect(Buffer.concat(serialise(open(content))).toString()).toBe(text);
});

const castAt = sample.entries.findIndex(({ fact }) => fact.type === 'cast.wellspring');

test.each([
  ['empty', '', 'It is empty.', 0],
  ['null', 'null', 'It is not a Grimoire campaign.', 0],
  ['foreign', '{"name":"x"}', 'It is not a Grimoire campaign.', 0],
  ['an entry in Latin-1', Buffer.from(text.replace('"Test"', '"T\u00e9st"'), 'latin1'), 'not UTF-8', 0],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le'), 'not UTF-8', 0],
  ['nested', '['.repeat(1e6), 'nested more than 32 levels', 0],
  ['cut short', text.slice(0, text.indexOf(sample.entries[30].id) + 60), 'It is cut short', 30],
  ['mistyped', text.replace('"Tobin",', '"Tobin";'), 'not valid JSON, at line 6', 4],
  [
    'of an unknown field',
    edited(({ ledger }) => (ledger[9].mood = 1)),
    'Entry 10 is damaged. It has the unknown field “mood”.',
    9,
  ],
  [
    'of a bad figure',
    edited(({ ledger }) => (ledger[castAt].fact.cost = 'four')),
    `Entry ${castAt + 1} is damaged. Part of it (“four”) must be a number.`,
    castAt,
  ],
  [
    'naming no one',
    edited(({ ledger }) => (ledger[castAt].fact.caster.id = 'ghost')),
    `Entry ${castAt + 1} is damaged. The character “Mira” does not exist.`,
    castAt,
  ],
  [
    'with an entry twice',
    edited(({ ledger }) => ledger.push(ledger[5])),
    'Its id is already taken',
    sample.entries.length,
  ],
  [
    'with a path for an id',
    edited((json) => (json.id = '../out')),
    '“Id” is not in the form',
    sample.entries.length,
  ],
])(
  'a file that is %s is refused by cause, and what comes before the damage is salvaged',
  (_, content, cause, sound) => {
    expect(() => open(content)).toThrow(cause);
    expect(salvage(Buffer.from(content)).entries).toEqual(sample.entries.slice(0, sound));
  },
);

describe('a campaign that will not open', () => {
  async function closed() {
    const app = await startApp();
    await app.create();
    for (const each of ['one', 'two']) await app.note(each);
    await app.call('campaign.close');
    return app;
  }

  test.each([
    ['backup', 'Test (from backup).grimoire', ['one', 'two']],
    ['soundEntries', 'Test (recovered).grimoire', ['one']],
  ])('stays untouched, and its %s opens as a copy', async (use, copy, notes) => {
    const app = await closed();
    truncateSync(app.file, readFileSync(app.file).length - 20);
    const damaged = readFileSync(app.file);
    expect((await app.openFile()).trouble).toMatchObject({ soundEntries: 2, backup: { entries: 3 } });
    await app.call('trouble.resolve', { use });
    expect([notesOf(await readCampaign(join(app.library, copy))), readFileSync(app.file)]).toEqual([
      notes,
      damaged,
    ]);
  });

  test.each([
    ['emptied', (file) => truncateSync(file, 0)],
    ['deleted', rmSync],
  ])('still finds its backup when it was %s', async (_, spoil) => {
    const app = await closed();
    spoil(app.file);
    expect((await app.openFile()).trouble.backup).toMatchObject({ name: 'Test', entries: 3 });
  });

  test('is not salvaged when it is of a newer version, nor read when it is past the limit', async () => {
    const app = await closed();
    writeFileSync(app.file, readFileSync(app.file, 'utf8').replace('"version":4', '"version":5'));
    expect((await app.openFile()).trouble).toMatchObject({
      reason: expect.stringContaining('format version 5'),
      backup: null,
      soundEntries: 0,
    });
    truncateSync(app.file, LIMITS.fileBytes + 1);
    expect((await app.openFile()).trouble.reason).toBe('It is over 256 MB, the limit for a campaign.');
  });
});

test('a command that would make a file too big, or text too long, is refused and changes nothing', async () => {
  const app = await startApp();
  await app.create();
  await expect(app.note('x'.repeat(20_001))).rejects.toThrow(
    'A text in it can be at most 20,000 characters long.',
  );
  const limit = vi.spyOn(LIMITS, 'fileBytes', 'get').mockReturnValue(readFileSync(app.file).length + 150);
  await expect(app.call('clock.advance', { seconds: 60 })).rejects.toThrow('the limit for one file');
  limit.mockRestore();
  expect((await app.call('app.snapshot')).campaign.table).toMatchObject({ clock: 8 * 3600, undo: null });
});

test('awkward names save under safe ones, none twice, and the library renames, duplicates, trashes and restores', async () => {
  const app = await startApp();
  for (const name of ['A/B: "C"?', 'CON', '..', 'test', 'Test', '🔥'.repeat(100)]) await app.create(name);
  expect(app.files()).toEqual([
    'A_B_ _C_.grimoire',
    'CON_.grimoire',
    'Test 2.grimoire',
    '_.grimoire',
    'test.grimoire',
    `${'🔥'.repeat(55)}.grimoire`,
  ]);
  const listed = async (name) => (await app.call('library.list')).find((each) => each.name === name);
  await app.call('library.rename', { key: (await listed('CON')).key, name: 'Pro' });
  await app.call('library.duplicate', { key: (await listed('Pro')).key });
  await app.call('library.trash', { key: (await listed('Pro')).key, trashed: true });
  expect([await listed('CON'), await listed('Pro'), await listed('Pro (copy)')]).toMatchObject([
    undefined,
    { place: 'trash' },
    { place: 'library' },
  ]);
  await app.call('library.trash', { key: (await listed('Pro')).key, trashed: false });
  expect((await app.openFile('Pro.grimoire')).campaign.table.name).toBe('Pro');
});

describe('map images', () => {
  const bytes = png(30, 20);

  async function pictured() {
    const app = await startApp();
    const { id } = (await app.create()).campaign.table;
    const image = await app.call('image.add', { fileName: 'inn.png', bytes });
    await app.call('scene.image', { image });
    return { ...app, image, path: join(app.library, 'assets', id, image.file) };
  }
  const served = async ({ workspace }, name) => (await page(workspace, 'director', '', `maps/${name}`))?.body;

  test('one that is too big or no image is refused', async () => {
    const app = await pictured();
    await expect(
      app.call('image.add', { fileName: 'a.png', bytes: Buffer.from('<svg width="1" height="1"/>') }),
    ).rejects.toThrow('a.png is not a picture of a kind that Grimoire reads.');
    await expect(
      app.call('image.add', { fileName: 'b.png', bytes: Buffer.alloc(LIMITS.imageBytes + 1) }),
    ).rejects.toThrow('b.png is over 50 MB');
  });

  test('they go along in a bundle and in a duplicate', async () => {
    const app = await pictured();
    await app.call('campaign.bundle');
    const laptop = await startApp();
    for (let twice = 0; twice < 2; twice++) {
      await laptop.call('library.import', {
        fileName: app.downloads[0].name,
        bytes: app.downloads[0].content,
      });
      expect(await served(laptop, app.image.file)).toEqual(bytes);
    }
    expect(laptop.files()).toEqual(['Test (brought in).grimoire', 'Test.grimoire']);
    await app.call('library.duplicate', { key: (await app.call('library.list'))[0].key });
    await app.openFile('Test (copy).grimoire');
    expect(await served(app, app.image.file)).toEqual(bytes);
  });

  test('no path in a campaign or a bundle, and no link, reaches outside', async () => {
    const app = await pictured();
    await expect(
      app.call('scene.image', { image: { ...app.image, file: '../../secret.png' } }),
    ).rejects.toThrow('is not in the form');
    expect(() =>
      open(readFileSync(app.file, 'utf8').replace(app.image.file, `../${app.image.file}`)),
    ).toThrow('Entry 2 is damaged');

    await app.call('campaign.bundle');
    const laptop = await startApp();
    const files = {
      ...unzipSync(app.downloads[0].content),
      '../../outside.txt': bytes,
      [`../${app.image.file}`]: bytes,
    };
    await laptop.call('library.import', { fileName: 'odd.zip', bytes: zipSync(files) });
    expect([readdirSync(laptop.home).sort(), existsSync(join(laptop.library, app.image.file))]).toEqual([
      ['data', 'library'],
      false,
    ]);
    await expect(
      laptop.call('library.import', { fileName: 'cut.zip', bytes: app.downloads[0].content.slice(0, 200) }),
    ).rejects.toThrow('not a whole zip');

    mkdirSync(join(app.home, 'private'));
    writeFileSync(join(app.home, 'private', 'diary'), 'private');
    rmSync(app.path);
    symlinkSync(join(app.home, 'private', 'diary'), app.path);
    expect(await served(app, app.image.file)).toBeUndefined();
  });
});

test('a library lists a file that was opened from elsewhere, and nothing of another library', async () => {
  const app = await startApp();
  await app.create();
  await app.call('campaign.close');
  const other = new Library(join(app.home, 'other'), true, app.workspace.settings);
  expect(await other.list()).toEqual([]);
  await other.remember(app.file, await readCampaign(app.file));
  expect(await other.list()).toMatchObject([{ name: 'Test', place: 'elsewhere' }]);
});
