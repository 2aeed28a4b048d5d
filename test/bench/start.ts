// From starting the packaged app to a Table that takes a key, against an empty window of the same Electron.
// GRIMOIRE_APP names the packaged app's binary, and GRIMOIRE_ELECTRON the Electron that it was packaged from.
// GRIMOIRE_LAUNCHER is for a binary that must be started through another program, such as an emulator.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { electronPackage, hasDisplay, installedBinary, ROOT_SWITCHES } from '#main/cli/electron';
import { envFor } from '../support/process';
import { medians } from './measure';

const ROUNDS = 7;
/** The first starts make the settings and fill the caches, which a Director does once. */
const UNTIMED_ROUNDS = 2;
/** Lets work that the app puts off until after its start finish, as it would in an evening. */
const LINGER_MS = 3_000;
const PATIENCE_MS = 300_000;

const { GRIMOIRE_APP, GRIMOIRE_ELECTRON, GRIMOIRE_LAUNCHER } = process.env;
const electron = GRIMOIRE_ELECTRON || (electronPackage() && installedBinary(electronPackage()));

/** `null` if the start can be measured here. */
export function whyStartIsSkipped() {
  if (!hasDisplay()) return 'there is no display';
  if (!electron || !existsSync(electron)) return 'there is no Electron. Name one in GRIMOIRE_ELECTRON';
  if (!GRIMOIRE_APP || !existsSync(GRIMOIRE_APP))
    return 'there is no packaged app. Make one with `npm run dist`, and name its binary in GRIMOIRE_APP';
  return null;
}

const LINE = 'Say the spell';

/** A window of the app's first size, with nothing but a field for the key to land in. */
const EMPTY_APP = {
  'package.json': '{ "name": "empty", "main": "main.js" }',
  'page.html': `<input aria-label="${LINE}">`,
  'main.js': `const { app, BrowserWindow } = require('electron');
    app.setPath('userData', __dirname);
    app.whenReady().then(() => new BrowserWindow({ width: 1280, height: 760 }).loadFile('page.html'));`,
};

/** In the page: waits for the field, and puts the caret in it. It is text, so that no compiler adds to it. */
const FOCUS_LINE = `new Promise((resolve) => {
  const look = () => {
    const line = document.querySelector('[aria-label="${LINE}"]');
    if (!line) return;
    observer.disconnect();
    line.focus();
    line.select();
    resolve();
  };
  const observer = new MutationObserver(look);
  observer.observe(document, { childList: true, subtree: true });
  look();
})`;

/** In the page: the field's text, once the next frame is drawn. */
const DRAWN_TEXT = `new Promise(requestAnimationFrame)
  .then(() => scheduler.postTask(() => document.activeElement.value, { priority: 'user-blocking' }))`;

/** Chromium's debugging protocol, bare: Playwright would hold each page up while it installs its own scripts. */
async function connect(child) {
  const lines = createInterface(child.stderr);
  const address = await new Promise((resolve, reject) => {
    lines.on('line', (line) => line.startsWith('DevTools listening') && resolve(/ws:\S+/.exec(line)[0]));
    lines.on('close', () => reject(new Error(`${child.spawnargs.join(' ')} did not start.`)));
  });
  const socket = new WebSocket(address);
  socket.on('message', (text) => {
    const message = JSON.parse(text);
    socket.emit(message.method ?? `reply ${message.id}`, message);
  });
  socket.on('close', () => socket.emit('error', new Error('The app quit before it took a key.')));
  await once(socket, 'open');
  let lastId = 0;
  async function send(method, params, sessionId) {
    const id = ++lastId;
    socket.send(JSON.stringify({ id, method, params, sessionId }));
    const [reply] = await once(socket, `reply ${id}`);
    return reply;
  }
  // With no listener, the error of a socket that closes as it should would be thrown.
  socket.on('error', () => undefined);
  return { socket, send };
}

async function typeInFirstPage({ socket, send }, key) {
  const page = new Promise((resolve) =>
    socket.on('Target.targetCreated', ({ params }) => {
      if (params.targetInfo.type === 'page') resolve(params.targetInfo);
    }),
  );
  await send('Target.setDiscoverTargets', { discover: true });
  const { targetId } = await page;
  const { sessionId } = (await send('Target.attachToTarget', { targetId, flatten: true })).result;
  const evaluate = (expression) => send('Runtime.evaluate', { expression, awaitPromise: true }, sessionId);
  // A window starts on a blank page, and leaving that fails whatever was waiting in it.
  while ((await evaluate(FOCUS_LINE)).error) await sleep(5);
  await send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key }, sessionId);
  const typed = (await evaluate(DRAWN_TEXT)).result.result.value;
  if (typed !== key) throw new Error(`“${key}” was pressed, but the line holds “${typed}”.`);
}

/** Starts an app, types in it and quits it. */
async function start([command, ...args], home, key) {
  const started = performance.now();
  const child = spawn(command, [...args, ...ROOT_SWITCHES, '--remote-debugging-port=0'], {
    env: envFor(home),
    stdio: ['ignore', 'ignore', 'pipe'],
    timeout: PATIENCE_MS,
    killSignal: 'SIGKILL',
  });
  const exited = once(child, 'exit');
  try {
    const debugged = await connect(child);
    await typeInFirstPage(debugged, key);
    const time = performance.now() - started;
    const { product } = (await debugged.send('Browser.getVersion')).result;
    await sleep(LINGER_MS);
    debugged.send('Browser.close').catch(() => undefined);
    await exited;
    return { time, product };
  } finally {
    child.kill('SIGKILL');
  }
}

/** The app is started on `file`, as by a double click on it. */
export async function benchStart(home, file) {
  const emptyApp = mkdtempSync(join(home, 'empty-'));
  for (const [name, text] of Object.entries(EMPTY_APP)) writeFileSync(join(emptyApp, name), text);
  const ownHome = mkdtempSync(join(home, 'start-'));
  const products = new Set();
  // The line is kept as a draft, so each round has a key of its own.
  const timeOf = (command) => async (round) => {
    const { time, product } = await start(command, ownHome, 'abcdefghij'[round]);
    products.add(product);
    if (products.size > 1) throw new Error(`The two Electrons differ: ${[...products].join(' and ')}.`);
    return time;
  };
  const jobs = {
    packaged: timeOf([GRIMOIRE_LAUNCHER, GRIMOIRE_APP, file].filter(Boolean)),
    empty: timeOf([electron, emptyApp]),
  };
  await medians(UNTIMED_ROUNDS, jobs);
  return medians(ROUNDS, jobs);
}
