// One fixture for both hosts. GRIMOIRE_ELECTRON names the binary; without it the browser host runs in Chromium.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { _electron, test as base, chromium, expect } from '@playwright/test';
import { sampleCampaign } from '#main/campaign/sample/sample';
import { sampleAssets } from '#main/campaign/sample/tavern';
import { writeNew } from '#main/storage/new-file';
import { launchOptions } from '../support/browser';
import { envFor, removeScratch, ROOT, scratch, startServer } from '../support/process';

export const ELECTRON = process.env.GRIMOIRE_ELECTRON;
export const LINE = 'Say the spell';
export const PATIENCE = ELECTRON ? 90_000 : 15_000;
const SIZE = { width: 1280, height: 720 };

async function browserHost(home, args, browser) {
  const server = await startServer(home, args);
  const context = await browser.newContext({
    viewport: SIZE,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  return {
    context,
    server,
    own: new URL(server.url).origin,
    async firstPage() {
      const page = await context.newPage();
      await page.goto(server.url);
      return page;
    },
    async saved(page, click) {
      const [download] = await Promise.all([page.waitForEvent('download'), click()]);
      return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
    },
    async pick(page, click, name, buffer) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click()]);
      await chooser.setFiles({ name, mimeType: 'application/octet-stream', buffer });
    },
    clipboard: (page) => page.evaluate(() => navigator.clipboard.readText()),
    quit: () => context.close().then(() => server.stop()),
  };
}

/**
 * Runs `work` in Electron's main process, on the app or a window. It waits for a turn of the event loop, as a
 * call that interrupts other work there can lose its answer to the garbage collector.
 */
const inMain = (target, work, argument) =>
  target.evaluate(
    new Function(
      'it',
      'argument',
      `return new Promise((go) => setTimeout(go)).then(() => (${work})(it, argument))`,
    ),
    argument,
  );

async function electronHost(home, args) {
  const electron = await _electron.launch({
    executablePath: ELECTRON,
    args: [ROOT, ...args],
    env: envFor(home),
    timeout: 2 * PATIENCE,
  });
  // The system's dialogs are answered from `script`, which also notes what they were asked.
  const main = (work, argument) => inMain(electron, work, argument);
  await main(({ dialog }, home) => {
    const script = (globalThis.script = { saveAs: `${home}/saved`, press: 'Quit', boxes: [], toOpen: [] });
    dialog.showMessageBox = async (...given) => {
      const box = given.at(-1);
      script.boxes.push(box);
      return { response: Math.max(0, box.buttons.indexOf(script.press)) };
    };
    dialog.showOpenDialog = async () => {
      const filePaths = script.toOpen.splice(0);
      return { canceled: filePaths.length === 0, filePaths };
    };
    dialog.showSaveDialog = async (_, { defaultPath }) => {
      script.offered = defaultPath;
      return { canceled: false, filePath: script.saveAs };
    };
  }, home);
  const script = (change = {}) => main((_, change) => Object.assign(globalThis.script, change), change);
  return {
    main,
    inWindow: async (page, work, argument) => inMain(await electron.browserWindow(page), work, argument),
    script,
    context: electron.context(),
    own: 'grimoire://',
    firstPage: () => electron.firstWindow({ timeout: PATIENCE }),
    async saved(page, click) {
      const stem = `saved-${crypto.randomUUID()}`;
      await script({ saveAs: join(home, stem) });
      await click();
      await expect(page.getByRole('status', { name: 'Notice' })).toContainText(`Saved as ${stem}`);
      const name = basename((await script()).offered);
      return { name, bytes: readFileSync(join(home, `${stem}${extname(name)}`)) };
    },
    async pick(_page, click, name, buffer) {
      const file = join(home, name);
      writeFileSync(file, buffer);
      await script({ toOpen: [file] });
      await click();
      await expect.poll(async () => (await script()).toOpen).toEqual([]);
    },
    clipboard: () => main(({ clipboard }) => clipboard.readText()),
    quit: () => script({ press: 'Quit' }).then(() => electron.close()),
  };
}

/** The app as a Director meets it. Every test also fails on a page error or a request to anywhere else. */
class Grimoire {
  home = scratch();
  faults = [];

  constructor(browser) {
    this.browser = browser;
  }

  async start(...args) {
    await this.host?.quit();
    const host = (this.host = await (ELECTRON ? electronHost : browserHost)(this.home, args, this.browser));
    host.context.setDefaultTimeout(PATIENCE);
    host.context.on('weberror', (error) => this.faults.push(error.error().message));
    host.context.on(
      'console',
      (line) =>
        line.type() === 'error' &&
        !/Failed to load resource|WebSocket connection to|Blocked script execution in 'about:srcdoc'/.test(
          line.text(),
        ) &&
        this.faults.push(line.text()),
    );
    host.context.on(
      'request',
      (request) =>
        request.url().startsWith(host.own) || this.faults.push(`Outside request: ${request.url()}`),
    );
    this.page = await host.firstPage();
  }

  /** Starts on a campaign that was played off screen, or on the sample. */
  async startWith(ledger = sampleCampaign('sample', new Date())) {
    mkdirSync(join(this.home, 'library'), { recursive: true });
    this.file = join(this.home, 'library', 'Campaign.grimoire');
    await writeNew(this.file, ledger, sampleAssets());
    await this.start(this.file);
    await expect(this.status('Save status')).toHaveText('Saved');
  }

  /** Inside the open dialog, if there is one. */
  get front() {
    return this.page.locator('[role=dialog], body:not(:has([role=dialog]))');
  }

  button = (name, within = this.page) => within.getByRole('button', { name, exact: true });
  click = (name, within = this.front) => this.button(name, within).click();
  field = (label, within = this.front) => within.getByLabel(label, { exact: true }).filter({ visible: true });
  select = (name, label, within = this.front) =>
    within.getByRole('combobox', { name, exact: true }).selectOption({ label });
  radio = (name) => this.front.getByRole('radio', { name, exact: true }).check();
  status = (name) => this.page.getByRole('status', { name, exact: true });
  region = (name) => this.page.getByRole('region', { name, exact: true });
  group = (name) => this.page.getByRole('group', { name, exact: true });
  card = (name) => this.region('Party and spells').getByRole('listitem', { name, exact: true });
  marker = (name) => this.button(name, this.page.getByRole('application'));
  tab = (name) =>
    this.page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name }).click();

  /** Just after a start or a reload there is no screen yet to hear a key. */
  async press(key) {
    await this.page.locator('main').first().waitFor({ state: 'attached' });
    await this.page.keyboard.press(key);
  }

  get latest() {
    return this.region('Latest in the ledger').getByRole('listitem').first();
  }

  /** Goes to a page of the Ledger, in the session that is named or else the one that is open. */
  async read(page, session) {
    await this.tab('Ledger');
    if (session)
      await this.page
        .getByRole('navigation', { name: 'Sessions' })
        .getByRole('button', { name: session })
        .click();
    await this.click(page, this.page.getByRole('navigation', { name: 'Pages of the session' }));
  }

  async fill(fields, within = this.front) {
    for (const [label, text] of Object.entries(fields)) {
      // Dice that are typed before a new line has been read belong to the spell that it replaces.
      if (label === 'Table dice') await this.lineIsRead();
      await this.field(label, within).fill(text);
    }
  }

  lineIsRead = () =>
    this.page.waitForFunction(
      () => document.querySelector('[name=line]')?.validationMessage !== 'It is still being read.',
    );

  /** Fills the open dialog, presses a button of it, and waits for it to go. */
  async submit(name, fields = {}) {
    const dialog = this.page.getByRole('dialog');
    const shown = await dialog.elementHandle();
    await this.fill(fields, dialog);
    await this.click(name, dialog);
    await shown.waitForElementState('hidden');
  }

  async menu(trigger, item, within = this.front) {
    await this.click(trigger, within);
    await this.page.getByRole('menuitem', { name: item }).click();
  }

  /** Answers the result on the cast panel as it stands, and waits for it to go. */
  async done(name = 'Done') {
    const shown = await this.page.locator('[data-result]').elementHandle();
    await this.click(name, this.region('Cast panel'));
    await shown.waitForElementState('hidden');
  }

  /** Chooses from the cast panel's More. */
  async more(item) {
    await this.menu('More', item, this.region('Cast panel'));
    await this.settle();
  }

  /** The Words on the cast panel, as `Words: Conjure Heat Orb`. */
  get words() {
    return this.region('Cast panel').getByRole('button', { name: /^Words: / });
  }

  hasWords = (words) =>
    expect(this.words).toHaveAccessibleName(
      typeof words === 'string' ? `Words: ${words || 'none yet'}` : words,
    );

  /** Menus and the palette act on a timer, once they have given the focus back. Timers run in the order that they were set. */
  async settle() {
    await expect(this.page.getByRole('menu')).toBeHidden();
    await this.page.evaluate(() => new Promise((acted) => setTimeout(acted)));
  }

  /** Runs something from the palette. */
  async find(text) {
    await this.press('ControlOrMeta+k');
    const search = this.page.getByRole('dialog', { name: 'Find anything' }).getByRole('combobox');
    await search.fill(text);
    await this.page.getByRole('listbox', { name: 'Matches' }).getByRole('option').first().waitFor();
    await search.press('Enter');
    await expect(search).toBeHidden();
    await this.settle();
  }

  pick = (click, name, buffer) => this.host.pick(this.page, click, name, buffer);

  /** Listens in on a page's line to the browser host. Set `delay` to hold replies back, or `cut` to lose them. */
  async tap(page = this.page) {
    const line = { delay: 0, cut: false, received: [] };
    await page.routeWebSocket('**/events', (socket) =>
      socket.connectToServer().onMessage(async (message) => {
        line.received.push(message);
        if (line.cut) return socket.close();
        await sleep(line.delay);
        socket.send(message);
      }),
    );
    await page.route('**/call', (route) => (line.cut ? route.abort() : route.continue()));
    await page.reload();
    await expect.poll(() => line.received.length).toBeGreaterThan(0);
    await page.getByRole('timer').waitFor();
    return line;
  }

  async openPlayers() {
    const [players] = await Promise.all([this.host.context.waitForEvent('page'), this.find('player window')]);
    await expect(players.getByRole('timer')).toBeVisible();
    return players;
  }

  saved = (click) => this.host.saved(this.page, click);
}

export const test = base.extend({
  chromium: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const browser = ELECTRON ? null : await chromium.launch(launchOptions());
      await use(browser);
      await browser?.close();
    },
    { scope: 'worker' },
  ],
  async app({ chromium }, use, info) {
    const app = new Grimoire(chromium);
    await use(app);
    if (info.status !== info.expectedStatus)
      await app.page?.screenshot({ path: info.outputPath('last.png') });
    await app.host?.quit();
    await removeScratch(app.home);
    expect(app.faults).toEqual([]);
  },
});

export const shoot = (page, name) =>
  process.env.GRIMOIRE_SHOTS && page.screenshot({ path: `${process.env.GRIMOIRE_SHOTS}/${name}.png` });

export { expect };
