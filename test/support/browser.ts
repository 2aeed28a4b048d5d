import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import which from 'which';

const NAMES = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];
const PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  ...['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].map((name) =>
    join(process.env[name] ?? '', 'Google', 'Chrome', 'Application', 'chrome.exe'),
  ),
];

export const findBrowser = () =>
  [
    process.env.GRIMOIRE_BROWSER,
    ...NAMES.map((name) => which.sync(name, { nothrow: true })),
    ...PLACES,
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));

/** An installed Chrome or Chromium, else Playwright's download, else Debian's package when this is root. */
export function obtainBrowser() {
  const run = (command, ...args) =>
    spawnSync(command, args, {
      stdio: 'inherit',
      timeout: 600_000,
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
  if (!findBrowser())
    run(
      process.execPath,
      createRequire(import.meta.url).resolve('@playwright/test/cli'),
      'install',
      '--no-shell',
      'chromium',
    );
  if (!findBrowser() && process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium');
  }
  return findBrowser();
}

export const launchOptions = () => ({ executablePath: findBrowser(), args: ['--disable-quic'] });
