import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { blankWellspring } from '#shared/drafts';
import { readCampaign } from '#main/storage/format';
import { launchOptions } from '../support/browser';
import { Handset } from '../support/handset';
import { FIREBALL } from '../support/play';
import { startServer } from '../support/process';
import { medians, timed } from './measure';

const PHONES = 8;

/** A Grimoire of its own on a copy of the campaign, with a party of eight more casters. */
async function hostOn(home, original, name) {
  const file = join(home, `${name}.grimoire`);
  copyFileSync(original, file);
  const server = await startServer(join(home, name), [file]);
  async function director(call, input) {
    const result = await server.call(call, input);
    if (!result.ok) throw new Error(result.reason);
    return result.value;
  }
  const { characters } = (await director('app.snapshot')).campaign.table;
  const mira = characters.find((each) => each.name === 'Mira');
  for (let index = 0; index < PHONES; index++)
    await director('character.add', { sheet: { ...mira.sheet, name: `Player ${index}` }, secret: false });
  return { server, director, miraId: mira.id };
}

const invite = async ({ director }) =>
  (await director('phones.invite', { address: '127.0.0.1' })).phones.invitation;

/** Each phone asks what its page would when it hears of a change, and pings as that does. */
async function seatAll(host) {
  const invitation = await invite(host);
  const phones = [];
  for (let index = 0; index < PHONES; index++) {
    const phone = await Handset.seated(invitation, `Player ${index}`, host.director);
    phone.onNudge = () => phone.view().then(() => phone.ask('phone.story', { count: 30 }));
    setInterval(() => phone.ask('phone.ping'), 5000).unref();
    phones.push(phone);
  }
  return phones;
}

/** A cast from request to reply, with no phones, with eight, and with eight of which one has stopped reading. */
export async function benchPhoneCasts(home, file) {
  const { rules } = (await readCampaign(file)).state;
  const hosts = {};
  for (const name of ['none', 'eight', 'stalled']) hosts[name] = await hostOn(home, file, name);
  try {
    await seatAll(hosts.eight);
    const [stalled] = await seatAll(hosts.stalled);
    stalled.socket.pause();
    for (let count = 0; count < 8; count++) void stalled.ask('phone.story', { count: 300 });
    await sleep(5000);
    const cast =
      ({ director, miraId }) =>
      async () => {
        const draft = { ...blankWellspring(rules, miraId), ...FIREBALL, price: 0 };
        const time = await timed(() => director('cast.wellspring', { draft, dice: { by: 'app' } }));
        // Long enough for the phones to have been served, so that one host's work does not slow another's cast.
        await sleep(250);
        return time;
      };
    return await medians(31, {
      none: cast(hosts.none),
      eight: cast(hosts.eight),
      stalled: cast(hosts.stalled),
    });
  } finally {
    for (const { server } of Object.values(hosts)) await server.stop();
  }
}

/** In the page: from a tap on a target to the frame that shows another price. */
async function tapToPaint() {
  const price = () => document.querySelector('[aria-label="Price"]').textContent;
  const before = price();
  const start = performance.now();
  document.querySelector('[aria-label="At"] [aria-label="Bandit"]').click();
  while (price() === before) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

export async function benchPhoneTap(home, file) {
  const host = await hostOn(home, file, 'tap');
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
    // tsx wraps named functions in this helper, which the page does not have.
    await page.addInitScript('window.__name = (each) => each');
    await page.goto((await invite(host)).url);
    await page.getByRole('button', { name: 'Mira' }).click();
    await page.getByText('Waiting for the Director').waitFor();
    const { phones } = (await host.director('app.snapshot')).phones;
    await host.director('phones.letIn', { phoneId: phones.at(-1).id });
    await page.getByRole('group', { name: 'At', exact: true }).getByRole('button').click();
    await sleep(3000);
    const { tap } = await medians(21, { tap: () => sleep(200).then(() => page.evaluate(tapToPaint)) });
    return tap;
  } finally {
    await browser.close();
    await host.server.stop();
  }
}
