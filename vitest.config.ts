import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['test/**/*.test.ts'],
    globalSetup: ['test/support/build.ts'],
    setupFiles: ['test/support/setup.ts'],
    // Most tests wait for timers and sockets, so more files than cores can run at once.
    maxWorkers: Math.max(4, availableParallelism()),
    experimental: { fsModuleCache: true, fsModuleCachePath: 'build/vitest' },
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
  },
});
