// `npm run test:smoke -- COMMAND...` starts a packaged app, opens the sample and casts.
// Playwright cannot launch a fused binary, so this attaches to its pages over the debugging port.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect as quickly } from '@playwright/test';
import { envFor, removeScratch, scratch } from '../support/process';

const timeout = 240_000;
const expect = quickly.configure({ timeout });
const [command, ...args] = process.argv.slice(2);
if (!command) throw new Error('Name the packaged app: npm run test:smoke -- release/linux-unpacked/grimoire');

const home = scratch();
// A fused binary ignores this variable. Any other would run as plain Node, and open no window.
const env = { ...envFor(home), ELECTRON_RUN_AS_NODE: '1' };
const child = spawn(command, [...args, '--remote-debugging-port=0'], {
  env,
  stdio: ['ignore', 'inherit', 'pipe'],
  detached: true,
});
// Electron’s helper processes share the pipe, so it closes when the last of them has gone.
const closed = once(child, 'close');
let errors = '';
child.stderr.on('data', (text) => (errors += text));

try {
  await expect.poll(() => errors).toMatch(/ws:\S+\s/);
  const browser = await chromium.connectOverCDP(/ws:\S+/.exec(errors)[0], { timeout });
  const [context] = browser.contexts();
  context.setDefaultTimeout(timeout);
  const page = context.pages()[0] ?? (await context.waitForEvent('page'));
  const button = (name) => page.getByRole('button', { name, exact: true });
  await button('Try the sample campaign').click();
  await page.getByLabel('Say the spell', { exact: true }).fill('Conjure Heat Fog');
  await button('Roll and cast').click();
  await expect(page.getByRole('status', { name: 'Last cast' })).toContainText('Conjure Heat Fog');
  await expect(page.getByRole('status', { name: 'Save status' })).toHaveText('Saved');
  expect(readFileSync(join(home, 'library', 'The Drowned Bell.grimoire'), 'utf8')).toContain(
    'Conjure Heat Fog',
  );
  console.log('smoke: 1 passed, 0 failed');
} finally {
  // The whole group, as helpers that outlive the main process go on writing to its data folder.
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  else if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGKILL');
  await closed;
  await removeScratch(home);
}
process.exit();
