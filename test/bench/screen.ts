import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { ledgerOf, parseCampaign, serialise } from '#main/storage/format';
import { launchOptions } from '../support/browser';
import { at, Table } from '../support/play';
import { startServer } from '../support/process';
import { medians, quantile } from './measure';

export async function onScreen(home, file, work) {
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

/** In the page: from a click on the panel's main button to the end of the frame in which a result has come, or gone. */
async function clickToPaint(hasResult) {
  // Asking at each frame would itself make frames, which take a core where there is no GPU.
  const changed = new Promise((go) => {
    const observer = new MutationObserver(() => {
      if (!!document.querySelector('[data-result]') === hasResult) go(observer.disconnect());
    });
    observer.observe(document.body, { childList: true, subtree: true });
  });
  const start = performance.now();
  document.querySelector('form[data-cast]:not([hidden]) button.primary').click();
  await changed;
  await new Promise(requestAnimationFrame);
  await scheduler.postTask(() => undefined, { priority: 'user-blocking' });
  return performance.now() - start;
}

export const benchClick = (home, file, settleMs) =>
  onScreen(home, file, async (page) => {
    await page.waitForTimeout(settleMs);
    await page.getByLabel('Say the spell').fill('fireball at bandit from hearth, 1 harm');
    const timed = (hasResult) => page.waitForTimeout(500).then(() => page.evaluate(clickToPaint, hasResult));
    return medians(21, {
      cast: () => timed(true),
      async done() {
        const time = await timed(false);
        for (const state of ['attached', 'detached']) {
          await page.getByRole('button', { name: 'Undo' }).click();
          await page.locator('[data-result]').waitFor({ state });
        }
        return time;
      },
    });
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

/** In the page: from a keystroke to the frame that suggests a name. */
async function typoToPaint([text, name]) {
  const field = document.querySelector('[aria-label="Say the spell"]');
  const start = performance.now();
  field.value = text;
  field.dispatchEvent(new Event('input', { bubbles: true }));
  while (!document.querySelector('[aria-label="Suggestions"]')?.textContent.includes(name))
    await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

/** Among 200 tokens with names made at random: a key that changes the price, and a typo that is new each time. */
export function benchNames(home, file) {
  const table = Table.on(ledgerOf(parseCampaign(readFileSync(file))));
  const word = () =>
    Array.from({ length: 4 + table.die(5) }, () => 'aeiostrnldmbkgu'[table.die(15) - 1]).join('');
  const names = Array.from({ length: 200 }, () => `${word()} ${word()}`);
  for (const [index, name] of names.entries())
    table.do('token.add', { name, secret: false, at: at((index % 17) * 70, Math.floor(index / 17) * 70) });
  const crowded = join(home, 'names.grimoire');
  writeFileSync(crowded, Buffer.concat(serialise(table.ledger)));
  const start = 'I want to conjure heat orb, using the hearth,';
  return onScreen(home, crowded, async (page) => {
    await page.waitForTimeout(4000);
    await page.getByLabel('Say the spell').focus();
    const timed = (work, input) => page.waitForTimeout(200).then(() => page.evaluate(work, input));
    const { key } = await medians(21, {
      key: (round) => timed(lineToPaint, round % 2 ? [`${start} for 1 min`, 5] : [`${start} for 10 min`, 7]),
    });
    const { typo } = await medians(21, {
      typo: (round) =>
        timed(typoToPaint, [`${start} at ${names[round].replace(/^(.)(.)/, '$2$1')}x`, names[round]]),
    });
    return { key, typo };
  });
}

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
