import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { blankWellspring } from '#shared/blanks';
import { PHONES as LIMITS } from '#shared/limits';
import { readCampaign } from '#main/storage/format';
import { launchOptions } from '../support/browser';
import { Handset, wish } from '../support/handset';
import { FIREBALL } from '../support/play';
import { ROOT, startServer } from '../support/process';
import { medians, timed } from './measure';

const PHONES = 8;
const EAGER_PHONES = 6;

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
async function seatAll(host, count = PHONES) {
  const invitation = await invite(host);
  const phones = [];
  for (let index = 0; index < count; index++) {
    const phone = await Handset.seated(invitation, `Player ${index}`, host.director);
    phone.onNudge = async () => {
      await phone.ask('phone.view');
      void phone.ask('phone.quote', wish());
      void phone.ask('phone.book', { count: 12 });
      void phone.ask('phone.story', { before: null });
    };
    setInterval(() => phone.ask('phone.ping'), 5000).unref();
    phones.push(phone);
  }
  return phones;
}

const casting =
  ({ director, miraId }, rules) =>
  async () => {
    const draft = { ...blankWellspring(rules, miraId), ...FIREBALL, price: 0 };
    const time = await timed(() => director('cast.wellspring', { draft, dice: { by: 'app' } }));
    // Long enough for the phones to have been served, so that one host's work does not slow another's cast.
    await sleep(400);
    return time;
  };

/** A cast from request to reply, with no phones, with eight, and with eight of which one has stopped reading. */
export async function benchPhoneCasts(home, file) {
  const { rules } = (await readCampaign(file)).state;
  const hosts = {};
  for (const name of ['none', 'eight', 'stalled']) hosts[name] = await hostOn(home, file, name);
  try {
    await seatAll(hosts.eight);
    const [stalled] = await seatAll(hosts.stalled);
    stalled.socket.pause();
    for (let count = 0; count < 8; count++) void stalled.ask('phone.story', { before: null });
    await sleep(5000);
    return await medians(31, {
      none: casting(hosts.none, rules),
      eight: casting(hosts.eight, rules),
      stalled: casting(hosts.stalled, rules),
    });
  } finally {
    for (const { server } of Object.values(hosts)) await server.stop();
  }
}

/** A cast while six phones ask for their Story as fast as is allowed: always the latest, or another session's each time. */
export async function benchEagerPhones(home, file) {
  const { rules, sessions } = (await readCampaign(file)).state;
  const host = await hostOn(home, file, 'eager');
  try {
    const phones = await seatAll(host, EAGER_PHONES);
    await sleep(5000);
    const cast = casting(host, rules);
    let asked = 0;
    const whileAsking = (before) => async () => {
      const ask = () => phones.map((phone) => phone.ask('phone.story', { before: before() }));
      const timer = setInterval(ask, 1000 / (LIMITS.messagesASecond - 5));
      await sleep(300);
      const time = await cast();
      clearInterval(timer);
      // Answers come in turn, so the one that is asked last comes once none is waiting.
      while (!(await phones[0].ask('phone.story', { before: 1 })).ok) await sleep(100);
      await sleep(200);
      return time;
    };
    return await medians(21, {
      calm: cast,
      latest: whileAsking(() => null),
      leafing: whileAsking(() => 2 + (asked++ % sessions.size)),
    });
  } finally {
    await host.server.stop();
  }
}

export function phoneScriptBytes() {
  const folder = join(ROOT, 'dist', 'renderer', 'phone', 'assets');
  const scripts = readdirSync(folder).filter((name) => name.endsWith('.js'));
  return gzipSync(Buffer.concat(scripts.map((name) => readFileSync(join(folder, name))))).length;
}

/** In the page: from a tap on a tab to the end of the frame that shows it. */
async function tabToPaint(index) {
  const start = performance.now();
  document.querySelectorAll('nav button')[index].click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(['.caption', '[data-marker]', '.leaf', 'h3'][index]));
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

/** In the page: from a tap on a target to the frame that shows another price. */
async function tapToPaint(within) {
  const price = () => document.querySelector('[aria-label="Price"]').textContent;
  const before = price();
  const start = performance.now();
  document.querySelector(`${within} [aria-label="Bandit"]`).click();
  while (price() === before) await new Promise(requestAnimationFrame);
  await new Promise((painted) => setTimeout(painted));
  return performance.now() - start;
}

export async function benchPhoneTap(home, file) {
  const host = await hostOn(home, file, 'tap');
  const browser = await chromium.launch(launchOptions());
  try {
    const page = await browser.newPage({ viewport: { width: 360, height: 700 } });
    // The Director's page makes the phones' copy of the picture.
    const directors = await browser.newPage();
    await directors.goto(host.server.url);
    // tsx wraps named functions in this helper, which the page does not have.
    await page.addInitScript('window.__name = (each) => each');
    await page.goto((await invite(host)).url);
    await page.getByRole('button', { name: 'Mira' }).click();
    await page.getByText('Waiting for the Director').waitFor();
    const { phones } = (await host.director('app.snapshot')).phones;
    await host.director('phones.letIn', { phoneId: phones.at(-1).id });
    await page.getByRole('group', { name: 'At', exact: true }).getByRole('button').click();
    await sleep(3000);
    await directors.close();
    const timing = (work, given) => () => sleep(200).then(() => page.evaluate(work, given));
    const { tap } = await medians(21, { tap: timing(tapToPaint, '[aria-label="At"]') });
    const tabs = await medians(
      11,
      Object.fromEntries([0, 2, 3, 1].map((tab) => [`tab ${tab}`, timing(tabToPaint, tab)])),
    );
    const { marker } = await medians(21, { marker: timing(tapToPaint, '.map') });
    return { tap, marker, tab: Math.max(...Object.values(tabs)) };
  } finally {
    await browser.close();
    await host.server.stop();
  }
}
