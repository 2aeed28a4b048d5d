import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '#shared/limits';
import { freeSpot } from '../../src-renderer/map/free-spot';
import { playing, startApp } from '../support/app';
import { at, tavern } from '../support/play';
import { png, uvtt } from '../support/png';

const image = (width, height) => ({ file: `${'0'.repeat(64)}.png`, name: 'inn.png', width, height });
const read = (app, bytes) => app.call('map.read', { fileName: 'inn.uvtt', bytes });

test('a VTT file gives its picture, its size in squares and the lights on it, with or without a BOM', async () => {
  const app = await playing();
  const map = await read(app, uvtt());
  expect(map).toMatchObject({
    across: 10,
    down: 6,
    lights: [at(2, 3), at(6, 3)],
    image: { name: 'inn.uvtt', width: 1000, height: 600 },
  });
  expect(await read(app, Buffer.concat([Buffer.from('\ufeff'), uvtt()]))).toEqual(map);
});

test.each([
  ['is cut short', uvtt().subarray(0, 300), 'inn.uvtt cannot be used'],
  ['is other JSON', Buffer.from('[]'), 'not a Universal VTT map'],
  ['has no picture', uvtt({ image: '' }), 'It has no picture'],
  ['has something else for a picture', uvtt({ image: 'AAAA' }), 'The picture in inn.uvtt is not'],
  ['has no width', uvtt({ resolution: { map_size: at(0, 6) } }), 'size in squares'],
  ['has a light that is nowhere', uvtt({ lights: [{}] }), 'Light 1 does not say where it is.'],
  ['is too large', uvtt({ image: png(LIMITS.imageSide + 1, 1).toString('base64') }), 'px'],
])('a VTT file that %s is refused, and leaves nothing', async (_, bytes, cause) => {
  const app = await playing();
  await expect(read(app, bytes)).rejects.toThrow(cause);
  expect(existsSync(join(app.library, 'assets'))).toBe(false);
});

test('an imported map is a hidden scene with its Sources, in one undo step', () => {
  const { table } = tavern();
  const before = table.view.scene;
  const lights = [at(200, 300), at(600, 300)].map((spot) => ({ kindId: 'kind-torch', at: spot }));
  table.do('scene.import', { name: 'Inn', image: image(1000, 600), feet: 50, lights });
  expect(table.view.scene).toMatchObject({ name: 'Inn', unitsPerFoot: 20 });
  expect(table.view.scenes.map(({ hidden }) => hidden)).toEqual([false, true]);
  const { places } = table.state.scenes.get(table.state.sceneId);
  expect([...places].map(([id, spot]) => [table.state.props.get(id).name, spot])).toEqual([
    ['Torch 1', at(200, 300)],
    ['Torch 2', at(600, 300)],
  ]);
  table.undo();
  expect(table.view.scene).toEqual(before);
});

test('a map with lights goes to the open scene in one undo step, and to no other', () => {
  const { table } = tavern();
  const before = table.view.scene;
  const lights = [at(200, 300), at(600, 300)].map((spot) => ({ kindId: 'kind-torch', at: spot }));
  const map = { sceneId: before.id, name: 'Inn', image: image(1000, 600), feet: 50, lights };
  table.do('scene.image', map);
  expect(table.view.scenes).toHaveLength(1);
  expect(table.view.scene).toMatchObject({ id: before.id, name: 'Inn', unitsPerFoot: 20 });
  expect(table.view.scene.markers.filter(({ name }) => name.startsWith('Torch'))).toMatchObject([
    { name: 'Torch 1', at: at(200, 300) },
    { name: 'Torch 2', at: at(600, 300) },
  ]);
  table.undo();
  expect(table.view.scene).toEqual(before);

  table.do('scene.add', { name: 'Road', copyOf: null });
  expect(() => table.do('scene.image', map)).toThrow(`Turn to ${before.name}`);
});

test('markers keep their distances on a new picture, and their landmarks on a smaller copy', () => {
  const { table, mira, hearth } = tavern();
  const spots = () => [hearth, mira].map((id) => table.state.scenes.get(table.state.sceneId).places.get(id));
  table.do('scene.image', { image: image(2000, 1000), feet: 100 });
  expect(spots()).toEqual([at(800, 500), at(1200, 500)]);
  table.do('scene.image', { image: image(1000, 500), feet: 100 });
  expect([spots(), table.view.scene.unitsPerFoot]).toEqual([[at(400, 250), at(600, 250)], 10]);
  table.do('scene.image', { image: image(500, 800), feet: 50 });
  expect(spots()).toEqual([at(150, 400), at(350, 400)]);
});

test.each([0, 1000, 2600])('on 40×40 squares, a dozen land apart and on the picture, seen from %i', (x) => {
  const { table } = tavern();
  const image = { file: `${'a'.repeat(64)}.png`, name: 'Field', width: 2000, height: 2000 };
  table.do('scene.image', { image, feet: 200 });
  const zones = [{ point: at(1000, 700), radius: 250 }];
  const view = { x: x - 1400, y: 0, width: 2800, height: 2000 };
  const spot = freeSpot({ ...table.view.scene, zones }, view, 12);
  table.do('token.add', { name: 'Thug', secret: false, at: spot, count: 12 });

  const spots = table.view.scene.markers.filter(({ kind }) => kind === 'token').map((marker) => marker.at);
  const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
  expect(spots).toHaveLength(12);
  for (const [index, one] of spots.entries()) {
    expect(Math.min(one.x, one.y, 2000 - one.x, 2000 - one.y)).toBeGreaterThan(0);
    expect(apart(one, zones[0].point)).toBeGreaterThan(250);
    for (const other of spots.slice(0, index)) expect(apart(one, other)).toBeGreaterThan(149);
  }
});

test('the players follow the Director’s view when asked, and only of the scene on stage', async () => {
  const { call } = await startApp();
  const stageId = (await call('library.sample')).campaign.table.scene.id;
  const frame = async () => (await call('players.view')).view.scene.frame;
  const box = { x: 10, y: 20, width: 300, height: 200 };
  await call('players.frame', { sceneId: stageId, box });
  expect(await frame()).toBeNull();
  await call('players.set', { follow: true });
  expect(await frame()).toEqual(box);

  const backstageId = (await call('scene.add', { name: 'Lair', copyOf: null })).campaign.table.scene.id;
  for (const sceneId of [backstageId, stageId])
    await call('players.frame', { sceneId, box: { ...box, x: 99 } });
  expect(await frame()).toEqual(box);
});
