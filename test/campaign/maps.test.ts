import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { LIMITS } from '#shared/limits';
import { playing } from '../support/app';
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
