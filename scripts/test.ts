// `npm test`: the unit tests, then the journeys in Chromium. With --electron: the journeys in Electron,
// which is GRIMOIRE_ELECTRON's or the project's own. Further arguments go to Playwright.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { electronPackage, obtainElectron } from '../src-main/cli/electron';
import { obtainBrowser } from '../test/support/browser';

function stop(reason: string): never {
  console.error(reason);
  process.exit(1);
}

function run(script: string, args: string[], env = {}): void {
  const { status } = spawnSync(process.execPath, [join('node_modules', script), ...args], {
    stdio: 'inherit',
    env: { ...process.env, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

if (process.argv.includes('--electron')) {
  const given = process.env.GRIMOIRE_ELECTRON;
  if (given !== undefined && !existsSync(given)) stop(`GRIMOIRE_ELECTRON is “${given}”, which is not there.`);
  const binary = given ? { ok: true, value: given } : await obtainElectron(electronPackage());
  if (!binary.ok) stop(`${binary.reason}, so the Electron tests cannot run.`);
  run('@playwright/test/cli.js', ['test', ...process.argv.slice(3)], { GRIMOIRE_ELECTRON: binary.value });
} else {
  if (!obtainBrowser())
    stop(
      'The end-to-end tests need Chrome or Chromium. Type this, then try again:\n  npx playwright install --with-deps chromium',
    );
  run('vitest/vitest.mjs', ['run']);
  run('@playwright/test/cli.js', ['test'], { GRIMOIRE_ELECTRON: '' });
}
