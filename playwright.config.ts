import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'test/e2e',
  forbidOnly: true,
  reporter: 'list',
  // An emulated Electron is slow, and axe in it never ends. Only Electron has native windows.
  ...(process.env.GRIMOIRE_ELECTRON
    ? { timeout: 600_000, expect: { timeout: 90_000 }, workers: 1, testIgnore: 'finish.spec.ts' }
    : { timeout: 180_000, expect: { timeout: 15_000 }, testIgnore: 'desktop.spec.ts' }),
});
