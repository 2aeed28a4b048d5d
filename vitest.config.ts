import { defineConfig } from 'vitest/config';

export default defineConfig(({ mode }) => ({
  test: {
    env: { TZ: 'UTC' },
    setupFiles: ['test/support/setup.ts'],
    ...(mode === 'package'
      ? { include: ['test/package/*.test.ts'], testTimeout: 900_000 }
      : { include: ['test/**/*.test.ts'], exclude: ['test/package'], testTimeout: 120_000 }),
  },
}));
