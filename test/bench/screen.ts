import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { serialise } from '#main/storage/format';
import { launchOptions } from '../support/browser';
import { at, Table } from '../support/play';
import { startServer } from '../support/process';
import { medians, quantile } from './measure';

async function onScreen(home, file, work) {
  const server = await startServer(home, [file]);
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    // tsx wraps named functions in this helper, which the page does not have.
    await page.addInitScript('window.__name = (each) => each');
    await page.goto(server.url);
    await page.getByRole('application').waitFor();
    return await work(page);
  } finally {
    await browser.close();
    await server.stop();
  }
}

/** In the page: from a click on Cast to the frame after its result is there. */
async function clickToPaint() {
  const frame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  document.querySelector('form[data-cast] button.primary').click();
  while (!document.querySelector('[data-result]')) await frame();
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

export const benchClick = (home, file, settleMs) =>
  onScreen(home, file, async (page) => {
    await page.waitForTimeout(settleMs);
    await page.getByRole('button', { name: /^Fireball/ }).click();
    const { click } = await medians(15, {
      async click() {
        await page.waitForTimeout(300);
        const time = await page.evaluate(clickToPaint);
        await page.getByRole('button', { name: 'Undo' }).click();
        await page.locator('[data-result]').waitFor({ state: 'detached' });
        return time;
      },
    });
    return click;
  });

/** In the page: from a keystroke in the line to the frame that shows its price. */
async function lineToPaint([text, cost]) {
  const field = document.querySelector('[aria-label="Say the spell"]');
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  while (document.querySelector('[aria-label="Total cost"]')?.textContent !== `${cost} Thaums`)
    await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

export const benchLine = (home, file, settleMs) =>
  onScreen(home, file, async (page) => {
    await page.waitForTimeout(settleMs);
    const say = (round) =>
      round % 2 ? ['conjure heat orb for 1 min', 5] : ['conjure heat orb for 10 min', 7];
    const { key } = await medians(15, {
      key: (round) => page.waitForTimeout(200).then(() => page.evaluate(lineToPaint, say(round))),
    });
    return key;
  });

/** In the page: from a keystroke in Time to the frame that shows its price on the panel and in the planner. */
async function keyToPaint([text, cost]) {
  const field = document.querySelector('form[data-cast] [aria-label="Time"]');
  const shows = (selector) => document.querySelector(selector).textContent.includes(`${cost} Thaums`);
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  while (!shows('[aria-label="Total cost"]') || !shows('[aria-label="Ways to afford it"]'))
    await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

/** The spell is over any budget, so that the planner searches the whole map for a step at each key. */
export function benchPlanner(home) {
  const table = new Table();
  table.do('marker.move', { markerId: table.caster('Mira', 'Healer', 'Conjure Heat Orb'), to: at(25) });
  for (let index = 0; index < 20; index++)
    table.source(`Torch ${index}`, 'Torch', at((index % 5) * 300 - 600, Math.floor(index / 5) * 300 - 450));
  const file = join(home, 'planner.grimoire');
  writeFileSync(file, Buffer.concat(serialise(table.ledger)));
  return onScreen(home, file, async (page) => {
    await page.getByLabel('Say the spell').fill('Conjure Heat Orb');
    await page.getByLabel('Size', { exact: true }).selectOption({ index: 6 });
    await page.getByRole('button', { name: 'Plan', exact: true }).click();
    await page.getByRole('group', { name: 'Ways to afford it' }).waitFor();
    const { key } = await medians(21, {
      key: (round) =>
        page
          .waitForTimeout(200)
          .then(() => page.evaluate(keyToPaint, round % 2 ? ['1 day', 27] : ['2 day', 34])),
    });
    return key;
  });
}

/** In the page: the length of each of 240 frames, moving the pointer once a frame if it is given a centre. */
async function frames(centre) {
  const times = [];
  for (let frame = 0; frame <= 240; frame++) {
    times.push(await new Promise(requestAnimationFrame));
    const [clientX, clientY] = centre
      ? [centre.x + 120 * Math.sin(frame / 20), centre.y + 80 * Math.sin(frame / 13)]
      : [];
    // Chromium's mouse is pointer 1, and a drag follows only the pointer that began it.
    if (centre) window.dispatchEvent(new PointerEvent('pointermove', { clientX, clientY, pointerId: 1 }));
  }
  return times.slice(1).map((time, index) => time - times[index]);
}

export function benchDrag(home) {
  const table = new Table();
  table.do('marker.move', { markerId: table.caster('Mira', 'Healer', 'Conjure'), to: at(1450, 950) });
  for (let index = 0; index < 199; index++) {
    const spot = at((index % 17) * 180 + table.die(60), Math.floor(index / 17) * 170 + table.die(60));
    if (index % 2) table.do('token.add', { name: `Bandit ${index}`, secret: false, at: spot });
    else
      table.source(`Fire ${index}`, ['Torch', 'Hearth', 'Cooking fire', 'Bonfire'][table.die(4) - 1], spot);
  }
  const file = join(home, 'crowd.grimoire');
  writeFileSync(file, Buffer.concat(serialise(table.ledger)));

  return onScreen(home, file, async (page) => {
    await page.getByRole('button', { name: 'Rings and glow' }).click();
    await page.locator('canvas').waitFor();
    if (process.env.GRIMOIRE_SHOTS)
      await page.screenshot({ path: join(process.env.GRIMOIRE_SHOTS, 'crowd.png') });
    const p95 = async (centre) => quantile(await page.evaluate(frames, centre), 0.95);
    const drag = async (name) => {
      const marker = page.getByRole('application').getByRole('button', { name, exact: true });
      const { x, y, width } = await marker.boundingBox();
      const centre = { x: x + width / 2, y: y + width / 2 };
      await page.mouse.move(centre.x, centre.y);
      await page.mouse.down();
      const time = await p95(centre);
      if ((await marker.boundingBox()).x === x) throw new Error(`${name} did not move.`);
      await page.mouse.up();
      await page.waitForTimeout(500);
      return time;
    };
    return { idle: await p95(null), caster: await drag('Mira'), source: await drag('Fire 90') };
  });
}
