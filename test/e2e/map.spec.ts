import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ref } from '#shared/model/basics';
import { at, condition, tavern } from '../support/play';
import { png } from '../support/png';
import { expect, shoot, test } from './fixture';

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

async function drag({ mouse }, from, to) {
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(to.x, to.y, { steps: 8 });
}

test('Mira is dragged from 20 ft to 30 ft, sees 3 become 2, casts from the map, and undoes', async ({
  app,
}) => {
  const { table } = tavern();
  table.do('token.add', { name: 'Bandit', secret: false, at: at(300, 350) });
  await app.startWith(table.ledger);
  const map = app.page.getByRole('application');
  await expect(map).toContainText('20 ft · 3 Thaums');
  await app.menu('Scene: First scene', 'Snap to the grid');
  const [hearth, mira] = [await centre(app.marker('Tavern hearth')), await centre(app.marker('Mira'))];
  await drag(app.page, mira, { x: mira.x + (mira.x - hearth.x) / 2, y: mira.y });
  await expect(map).toContainText('30 ft · 2 Thaums');
  await app.page.mouse.up();

  await app.marker('Bandit').click();
  await app.click('Aim at it');
  await expect(map).toContainText('Bandit · 35 ft');
  await app.fill({ 'Say the spell': 'conjure heat orb at bandit from hearth' });
  await expect(map).toContainText('Tavern hearth 5/5');
  await app.click('Roll and cast');
  await expect(app.latest).toContainText('2 from Tavern hearth');
  await app.marker('Tavern hearth').hover();
  await expect(map).toContainText('Tavern hearth 3/5');
  await app.click('Undo');
  await expect(map).toContainText('30 ft · 2 Thaums');
  await app.click('Undo');
  await expect(map).toContainText('20 ft · 3 Thaums');

  await app.marker('Mira').press('Shift+ArrowLeft');
  await expect(map).toContainText('19 ft · 4 Thaums');
  await app.click('Ruler');
  await drag(app.page, hearth, await centre(app.marker('Bandit')));
  await expect(map).toContainText('46.1 ft');
  await app.page.mouse.up();
  await app.click('List');
  await app.fill({ 'Distance to Tavern hearth': '9.99' });
  await app.press('Enter');
  await expect(app.group('Tavern hearth')).toContainText(/typed\s+5 Thaums/);
  await app.find('campaign settings');
  await app.radio('Metres');
  await app.submit('Save');
  await expect(app.field('Distance to Tavern hearth', app.region('Scene'))).toHaveValue('3.045 m');
});

test('an 8,000 px image that is not square is rescaled under its markers, and its loss is said', async ({
  app,
}) => {
  const { table, mira, hearth } = tavern();
  table.do('marker.move', { markerId: hearth, to: at(2000, 1000) });
  table.do('marker.move', { markerId: mira, to: at(3800, 3400) });
  await app.startWith(table.ledger);
  const map = app.page.getByRole('application');
  const choose = async (name, bytes) => {
    await app.menu('Scene: First scene', 'Scene name');
    await app.pick(() => app.click('Choose a picture or a VTT file'), name, bytes);
  };
  await choose('notes.png', Buffer.from('not a picture'));
  await expect(app.status('Notice')).toHaveText('notes.png is not a picture of a kind that Grimoire reads.');
  await choose('inn.png', png(8000, 5000));
  await app.submit('Draw a line of known length instead');
  await expect(map.locator('img')).toHaveJSProperty('naturalWidth', 8000);

  const onImage = async (name) => {
    const [image, spot] = [await map.locator('img').boundingBox(), await centre(app.marker(name))];
    return [(spot.x - image.x) / image.width, (spot.y - image.y) / image.height].map((share) =>
      share.toFixed(2),
    );
  };
  await drag(app.page, await centre(app.marker('Tavern hearth')), await centre(app.marker('Mira')));
  await app.page.mouse.up();
  await app.submit('Set the scale', { 'Length of the line': '45' });
  await expect(map).toContainText(/4[45][.\d]* ft · 1 Thaum/);
  await app.menu('Scene: First scene', 'Scene name');
  await app.submit('Type the image’s width');
  await app.submit('Set the scale', { 'Width of the whole image': '80' });
  await expect(map).toContainText('30 ft · 2 Thaums');
  const before = await centre(app.marker('Tavern hearth'));
  await app.page.mouse.move(700, 300);
  await app.page.mouse.wheel(0, -200);
  await expect.poll(() => centre(app.marker('Tavern hearth'))).not.toEqual(before);
  expect(await onImage('Tavern hearth')).toEqual(['0.39', '0.26']);

  rmSync(join(app.home, 'library', 'assets'), { recursive: true });
  await app.start(app.file);
  await expect(app.page.getByRole('alert')).toContainText('inn.png is missing');
  await expect(app.page.getByRole('application')).toContainText('30 ft · 2 Thaums');
});

test('a drag across a zone offers to stop there, and the spell fires', async ({ app }) => {
  const { table } = tavern();
  table.do('token.add', { name: 'Thief', secret: false, at: at(-200) });
  table.lay(table.magician(), [
    condition('Near the fire', {
      kind: 'near',
      scene: ref(table.view.scenes[0]),
      point: at(0),
      feet: 5,
      who: 'others',
    }),
  ]);
  await app.startWith(table.ledger);
  await expect(app.page.getByRole('application')).toContainText('20 ft · 3 Thaums');
  const [thief, hearth] = [await centre(app.marker('Thief')), await centre(app.marker('Tavern hearth'))];
  await drag(app.page, thief, { x: hearth.x + (hearth.x - thief.x) / 2, y: hearth.y });
  await app.page.mouse.up();
  await app.click('Stop there');
  await expect(app.field('Who set it off')).toHaveValue('Thief');
  await app.click('Undo');
  await expect(app.region('Party and spells')).toContainText('Fires if anyone goes near');
});

test('a dropped JPEG or WebP becomes the map, and two fingers pan it', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  const map = app.page.getByRole('application');
  for (const [type, width] of [
    ['jpeg', 600],
    ['webp', 700],
  ]) {
    await map.evaluate(
      async (element, [type, width]) => {
        const canvas = new OffscreenCanvas(width, 400);
        canvas.getContext('2d').fillRect(0, 0, 50, 50);
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(
          new File([await canvas.convertToBlob({ type: `image/${type}` })], `inn.${type}`),
        );
        element.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      },
      [type, width],
    );
    await app.submit('Use this map', { 'Squares across': '12' });
    await expect(map.locator('img')).toHaveJSProperty('naturalWidth', width);
  }
  const before = await map.locator('img').boundingBox();
  await map.dispatchEvent('wheel', { deltaX: 12, deltaY: 7 });
  expect(await map.locator('img').boundingBox()).toMatchObject({
    x: expect.closeTo(before.x - 12),
    y: expect.closeTo(before.y - 7),
    width: expect.closeTo(before.width),
  });
});

const boxesOf = (locator) =>
  locator.evaluateAll((elements) => elements.map((each) => each.getBoundingClientRect().toJSON()));
const middle = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** The least distance between two markers, in widths of a marker. */
async function spacing(map) {
  const markers = map.locator('.marker');
  const width = await markers.first().evaluate((marker) => 2 * parseFloat(marker.style.fontSize));
  const spots = (await boxesOf(markers)).map(middle);
  const gaps = spots.flatMap((a, index) =>
    spots.slice(0, index).map((b) => Math.hypot(a.x - b.x, a.y - b.y)),
  );
  return Math.min(...gaps) / width;
}

test('the map is a picture first: it holds still, and rings and glow come for what is in hand', async ({
  app,
}) => {
  await app.startWith();
  const map = app.page.getByRole('application');
  const rings = map.locator('circle.outlined');
  const glow = map.locator('canvas');
  await app.card('Mira').getByText('Mira', { exact: true }).click();
  await app.fill({ 'Say the spell': 'conjure heat orb at bandit from hearth' });
  await expect(map).toContainText(/Bandit · \d+ ft/);
  await expect(rings.or(glow)).toHaveCount(0);
  await shoot(app.page, 'map');

  const room = await map.boundingBox();
  await app.marker('Tavern hearth').click();
  await expect(rings.first()).toBeVisible();
  await shoot(app.page, 'map-source');
  await app.marker('Mira').click();
  await expect(glow).toBeVisible();
  await expect(rings).toHaveCount(0);
  const bar = await app.group('Selected marker').boundingBox();
  expect(bar.y + bar.height).toBeLessThanOrEqual(room.y);
  expect(await map.boundingBox()).toEqual(room);

  await app.press('Escape');
  await app.click('Rings and glow');
  await expect(app.status('In reach')).toContainText('in reach');
  expect(await map.boundingBox()).toEqual(room);
});

test('on 40×40 squares newcomers land apart and on the picture, none is dropped out of sight, and the players see the action', async ({
  app,
}) => {
  await app.startWith(tavern().table.ledger);
  const map = app.page.getByRole('application');
  await app.pick(() => app.menu('Add to the scene', /picture|map/i), 'field.png', png(2000, 2000));
  await app.submit('Use this map', { 'Squares across': '40' });
  await app.menu('Add to the scene', 'Add a token');
  await app.submit('Add token', { Name: 'Thug', 'How many': '6' });
  await expect(app.marker('Thug 6')).toHaveText('T6');
  expect(await spacing(map)).toBeGreaterThan(0.95);
  await shoot(app.page, 'map-large');

  const players = await app.openPlayers();
  await players.setViewportSize({ width: 1280, height: 720 });
  const theirs = players.getByRole('img', { name: /^Map of/ });
  const share = async () =>
    (await theirs.boundingBox()).height / (await theirs.locator('img').boundingBox()).height;
  await expect.poll(share).toBeLessThan(0.7);
  await app.click('Follow my view');
  await expect.poll(share).toBeGreaterThan(0.95);
  const textSize = () => players.evaluate(() => document.documentElement.style.fontSize);
  const before = await textSize();
  // The players' window may hear of a step before the button does.
  await expect(async () => {
    await app.button('Larger text for the players').click({ force: true });
    await expect(app.button('Larger text for the players')).toBeDisabled({ timeout: 100 });
  }).toPass({ intervals: [50] });
  await expect.poll(textSize).not.toBe(before);
  await expect.poll(() => spacing(theirs)).toBeGreaterThan(0.95);
  await shoot(players, 'map-large-players');

  await drag(app.page, await centre(app.marker('Thug 1')), { x: 1275, y: 715 });
  await app.page.mouse.up();
  await expect(app.marker('Thug 1')).toBeInViewport({ ratio: 1 });
  for (let step = 0; step < 4; step++) await app.marker('Thug 1').press('ArrowRight');
  await expect(app.marker('Thug 1')).toBeInViewport({ ratio: 0.99 });
});
