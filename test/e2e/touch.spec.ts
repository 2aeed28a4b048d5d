import { tavern } from '../support/play';
import { expect, test } from './fixture';

async function centre(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

const moved = ({ x, y }, across, down = 0) => ({ x: x + across, y: y + down });

test('a second finger pinches the map and moves no marker, and one finger still drags', async ({ app }) => {
  await app.startWith(tavern().table.ledger);
  const map = app.page.getByRole('application');
  await expect(map).toContainText('20 ft · 3 Thaums');
  const screen = await app.host.context.newCDPSession(app.page);
  const touch = (type, ...fingers) =>
    screen.send('Input.dispatchTouchEvent', { type, touchPoints: fingers.map((at, id) => ({ ...at, id })) });
  const mira = () => centre(app.marker('Mira'));
  const hearth = () => centre(app.marker('Tavern hearth'));
  const gap = async () => (await mira()).x - (await hearth()).x;
  const latest = await app.latest.textContent();

  const starts = {
    'a marker, then the ground': async () => [await mira(), moved(await mira(), -120, 60)],
    'the ground, then a marker': async () => [moved(await hearth(), 120, 60), await hearth()],
    'two markers': async () => [await mira(), await hearth()],
  };
  for (const [name, start] of Object.entries(starts))
    await test.step(name, async () => {
      const [first, second] = await start();
      const before = await gap();
      await touch('touchStart', first);
      await touch('touchMove', moved(first, 0, 30));
      await touch('touchStart', moved(first, 0, 30), second);
      await touch('touchMove', moved(first, -15, 30), moved(second, 15));
      await touch('touchEnd');
      await expect.poll(gap).toBeLessThan(before * 0.95);
      await expect(map).toContainText('20 ft · 3 Thaums');
    });
  await expect(app.latest).toHaveText(latest);

  const from = await mira();
  const across = (await gap()) / 2;
  await touch('touchStart', from);
  await touch('touchMove', moved(from, across));
  await touch('touchEnd');
  await expect(map).toContainText('30 ft');
  await expect(app.button('Undo')).toBeEnabled();
  await app.click('Undo');
  await expect(map).toContainText('20 ft · 3 Thaums');

  await app.click('Ruler');
  await touch('touchStart', await hearth());
  await touch('touchMove', await mira());
  await touch('touchEnd');
  await expect(map.locator('.length')).toHaveText('20 ft');
});
