import { crc32 } from 'node:zlib';
import { imageSize } from 'image-size';
import { expect, test } from 'vitest';
import { subscribe } from '#main/app/gateway';
import { page } from '#main/app/pages';
import { startApp } from '../support/app';
import { at } from '../support/play';
import { png } from '../support/png';

async function offering() {
  const app = await startApp();
  const [mira] = (await app.call('library.sample')).campaign.table.characters;
  const text = 'fireball at bandit from hearth';
  const { draft } = await app.call('line.read', { casterId: mira.id, system: 'wellspring', text });
  await app.call('players.offer', { draft });
  return { ...app, draft, seen: async () => (await app.call('players.view')).view };
}

test.each([
  ['a cast', ({ call, draft }) => call('cast.wellspring', { draft, dice: { by: 'app' } })],
  ['a withdrawal', ({ call }) => call('players.withdraw', { casterId: null })],
  ['the caster being hidden', ({ call, draft }) => call('secret.set', { id: draft.casterId, secret: true })],
  ['the Director’s leaving', ({ workspace }) => subscribe(workspace, 'director', () => undefined)()],
])('an offer follows the table, and goes on %s', async (_, end) => {
  const app = await offering();
  const { offer } = await app.seen();
  await app.call('marker.move', { markerId: app.draft.casterId, to: at(900) });
  expect(offer).toMatchObject({
    caster: 'Mira',
    title: 'Conjure Heat Orb',
    targets: 'Bandit',
    isOutdated: false,
  });
  expect((await app.seen()).offer.terms).not.toEqual(offer.terms);
  await end(app);
  expect((await app.call('app.snapshot')).offers).toEqual([]);
});

test('an offer is out of date while its caster’s open spell on the panel is another', async () => {
  const { call, draft, seen } = await offering();
  const marksWith = async (change) => {
    const { offers } = await call('players.outdate', { draft: { ...draft, ...change } });
    return [offers[0].isOutdated, (await seen()).offer.isOutdated];
  };
  expect((await call('app.snapshot')).offers[0]).toEqual({
    isOnWindow: true,
    isOvertaken: false,
    isSecret: false,
    isHeld: false,
    title: 'Mira: Conjure Heat Orb at Bandit',
    casterId: draft.casterId,
    isOutdated: false,
  });
  expect(await marksWith({ risks: 'Worse', secret: true })).toEqual([false, false]);
  expect(await marksWith({ casterId: 'another' })).toEqual([false, false]);
  expect(await marksWith({ risks: 'Worse' })).toEqual([true, true]);
  expect(await marksWith({})).toEqual([false, false]);
});

test('behind the curtain the players get nothing, also after a restart', async () => {
  const { call, home } = await offering();
  await call('players.set', { curtain: true });
  await call('campaign.close');
  const next = await startApp(home);
  await next.openFile('The Drowned Bell.grimoire');
  expect((await next.call('players.view')).view).toBeNull();
});

// Turned on its side, with a second tag and the place where it was taken.
const EXIF = Buffer.concat([
  Buffer.from('49492a00080000000200120103000100000006000000258804000100000026000000' + '00000000', 'hex'),
  Buffer.from('51.5N'),
]);
const length = (bytes, more, write) => {
  const size = Buffer.alloc(write.includes('16') ? 2 : 4);
  size[write](bytes.length + more);
  return size;
};
const segment = (marker, body) =>
  Buffer.concat([Buffer.from([0xff, marker]), length(body, 2, 'writeUInt16BE'), body]);
const riff = (type, body) =>
  Buffer.concat([Buffer.from(type), length(body, 0, 'writeUInt32LE'), body, Buffer.alloc(body.length % 2)]);
function pngChunk(type, body) {
  const chunk = Buffer.concat([Buffer.from(type), body]);
  return Buffer.concat([
    length(body, 0, 'writeUInt32BE'),
    chunk,
    length({ length: crc32(chunk) }, 0, 'writeUInt32BE'),
  ]);
}
const PLACE = Buffer.from('XMP 51.5N');
const PIXELS = Buffer.from('12ff0034ffd056', 'hex');

test.each([
  [
    'png',
    [
      png(30, 20).subarray(0, 33),
      pngChunk('eXIf', EXIF),
      pngChunk('iTXt', PLACE),
      png(30, 20).subarray(33),
      PLACE,
    ],
    png(30, 20).subarray(33),
  ],
  [
    'jpg',
    [
      Buffer.from('ffd8', 'hex'),
      segment(0xe1, Buffer.concat([Buffer.from('Exif\0\0'), EXIF])),
      segment(0xe1, PLACE),
      segment(0xc0, Buffer.from('080014001e01011100', 'hex')),
      segment(0xda, Buffer.alloc(6)),
      PIXELS,
      Buffer.from('ffd9', 'hex'),
      segment(0xe1, PLACE),
    ],
    PIXELS,
  ],
  [
    'webp',
    [
      riff(
        'RIFF',
        Buffer.concat([
          Buffer.from('WEBP'),
          riff('VP8X', Buffer.from('0c0000001d0000130000', 'hex')),
          riff('VP8L', PIXELS),
          riff('EXIF', EXIF),
          riff('XMP ', PLACE),
        ]),
      ),
    ],
    PIXELS,
  ],
])(
  'a photographed %s reaches the players the same way up, and without its position',
  async (type, parts, pixels) => {
    const { create, call, workspace } = await startApp();
    await create();
    const bytes = Buffer.concat(parts);
    const image = await call('image.add', { fileName: `photo.${type}`, bytes });
    await call('scene.image', { image });
    const { body } = await page(workspace, 'players', '', `maps/${image.file}`);
    expect([bytes.includes('51.5N'), body.includes('51.5N'), body.includes(pixels)]).toEqual([
      true,
      false,
      true,
    ]);
    expect([imageSize(body), body.includes(Buffer.from('01120003000000010006', 'hex'))]).toEqual([
      imageSize(bytes),
      true,
    ]);
    await call('scene.add', { name: 'Hidden', copyOf: null });
    const hidden = await call('image.add', { fileName: 'hidden.png', bytes: png(9, 9) });
    await call('scene.image', { image: hidden });
    expect(await page(workspace, 'players', '', `maps/${hidden.file}`)).toBeNull();
  },
);
