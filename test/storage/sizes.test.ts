import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { LIMITS } from '#shared/limits';
import { sampleCampaign } from '#main/campaign/sample/sample';
import { readBundle } from '#main/storage/bundle';
import { parseCampaign, Serialised, serialise } from '#main/storage/format';
import { playing, saved, scratchHome } from '../support/app';
import { SETUP } from '../support/play';
import { png } from '../support/png';
import { CLI, startServer } from '../support/process';

const MB = 1024 * 1024;
const sample = sampleCampaign('sample', new Date(0));
const text = Buffer.concat(serialise(sample)).toString();
const unclosed = text.slice(0, -'\n]}\n'.length);

const many = (item, count) => `${item},`.repeat(count - 1) + item;
const millions = () => many('{}', 20_000_000);
const withEntry = (entry) => `${unclosed},\n${entry}\n]}\n`;
const withFact = (fact) =>
  withEntry(`{"id":"x","at":"2026-01-01T00:00:00Z","clock":0,"session":1,"fact":${fact}}`);
const NEXT = `Entry ${sample.entries.length + 1}`;

async function smallHeap() {
  const home = scratchHome();
  const server = await startServer(home, [], {
    command: [process.execPath, '--max-old-space-size=512', CLI, '--browser'],
  });
  onTestFinished(() => server.stop('SIGKILL'));
  await server.call('library.create', SETUP);
  const upload = async (name, body) => {
    const headers = { Origin: new URL(server.url).origin };
    const query = new URLSearchParams({ id: crypto.randomUUID(), name, fileName: 'big' });
    return (await fetch(`${server.url}call?${query}`, { method: 'POST', headers, body })).json();
  };
  return { ...server, home, upload };
}

const { objects, values } = LIMITS.json;
const opposed = (sides) => withFact(`{"type":"cast.normality","sides":[${sides}]}`);

test.each([
  ['an entry of millions of objects', () => withEntry(`{"x":[${millions()}]}`), `${NEXT} is too large`],
  [
    'an entry of millions of lists',
    () => withEntry(`{"x":[${many('[]', 4e6)}]}`),
    'more than 500,000 values',
  ],
  ['an entry of one long text', () => withEntry(`{"x":"ā${'a'.repeat(60 * MB)}"}`), 'is over 16 MB'],
  ['an entry that never ends', () => `${unclosed},{"x":[${millions()}`, 'Part of it is too large'],
  ['millions of entries, cut short', () => `${unclosed},${millions()}`, 'It is cut short'],
  [
    'millions of lists among its entries',
    () => withEntry(`${many('[]', 2e7)},{}`),
    'Part of it is too large',
  ],
  [
    'millions of objects in its envelope',
    () => `${unclosed}],"x":[[${millions()}]]}`,
    'Part of it is too large',
  ],
  ['as many bad objects as an entry may hold', () => opposed(many('{}', objects - 5)), `${NEXT} is damaged`],
  ['as many bad values as an entry may hold', () => opposed(many('0', values - 20)), `${NEXT} is damaged`],
])('under a 512 MB heap, a file with %s is refused and salvaged', async (_, content, reason) => {
  const { home, call } = await smallHeap();
  writeFileSync(join(home, 'library', 'Big.grimoire'), content());
  const { key } = (await call('library.list')).value.find(({ file }) => file === 'Big.grimoire');
  expect((await call('library.open', { key })).value.trouble).toMatchObject({
    reason: expect.stringContaining(reason),
    soundEntries: sample.entries.length,
  });
});

const bundle = (campaign) => zipSync({ 'campaign.grimoire': Buffer.from(campaign) }, { level: 0 });
const map = (lights) => `{"resolution":{"map_size":{"x":1,"y":1}},"lights":[${lights}]}`;
const pack = (rows) => `{"format":"grimoire-rules","version":2,"rules":{"sizes":[${rows}]}}`;

test('under a 512 MB heap, bundles, maps and rule packs of the same kind are refused', async () => {
  const { upload } = await smallHeap();
  for (const [name, body, reason] of [
    ['library.import', bundle(withEntry(`{"x":[${millions()}]}`)), `${NEXT} is too large`],
    ['map.read', map(millions()), 'more than 500,000 objects'],
    ['map.read', map(many('{}', LIMITS.mapJson.objects - 5)), 'Light 1 does not say'],
    ['rules.preview', pack(many('{}', 690_000)), 'more than 25,000 objects'],
    ['rules.preview', pack(many('0', values - 20)), 'more than 500 rows'],
  ])
    expect((await upload(name, body)).reason).toContain(reason);
});

test('a bundle’s image is held to the limit for a map', async () => {
  const app = await playing();
  const image = await app.call('image.add', { fileName: 'inn.png', bytes: png(30, 20) });
  await app.call('scene.image', { image });
  const files = {
    'campaign.grimoire': Buffer.concat(serialise(app.workspace.campaign.ledger)),
    [image.file]: Buffer.alloc(LIMITS.imageBytes + 1),
  };
  expect(() => readBundle(zipSync(files, { level: 0 }))).toThrow('A map image in it is over 50 MB');
});

test('a bracket lost in a long file is named by its line, and not taken for a large entry', () => {
  const [head, first, line] = text.split('\n');
  const lines = [head, first, ...Array(100_000).fill(line), '{}', ']}'];
  lines[20_000] = line.replace(/},$/, ',');
  expect(() => parseCampaign(Buffer.from(lines.join('\n')))).toThrow('not valid JSON, at line 20002.');
});

test('a newer version’s large entry is not called damage', () => {
  const newer = withEntry(`{"x":[${many('{}', objects)}]}`).replace('"version":4', '"version":5');
  expect(() => parseCampaign(Buffer.from(newer))).toThrow('Update Grimoire');
});

test('an entry that would be refused on opening is never written', async () => {
  const app = await playing();
  const limit = vi.spyOn(LIMITS, 'entryBytes', 'get').mockReturnValue(10_000);
  onTestFinished(() => limit.mockRestore());
  await expect(app.note('x'.repeat(10_000))).rejects.toThrow('too much for one entry');
  await app.note('two');
  expect(await saved(app.file)).toEqual(['one', 'two']);

  const migrated = { id: 'a', ledger: [{ kept: Array(objects).fill({}) }] };
  expect(() => new Serialised(migrated).chunks()).toThrow('Entry 1 is too large');
});
