import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

/** These replace a module or a catalogue, which would affect the files that follow them in a process. */
const ISOLATED = ['test/text/*.test.ts', 'test/daily/discord.test.ts'];

const common = {
  setupFiles: ['test/support/setup.ts'],
  restoreMocks: true,
  testTimeout: 60_000,
  hookTimeout: 60_000,
  expect: { poll: { timeout: 20_000, interval: 10 } },
  experimental: { fsModuleCache: true, fsModuleCachePath: 'build/vitest' },
};

export default defineConfig({
  test: {
    ...common,
    globalSetup: ['test/support/build.ts'],
    // Most tests wait for timers and sockets, so more files than cores can run at once.
    maxWorkers: Math.max(4, availableParallelism()),
    projects: [
      // Loading discord.js anew for each file would take longer than most files' tests.
      {
        test: {
          ...common,
          name: 'shared',
          include: ['test/**/*.test.ts'],
          exclude: ISOLATED,
          isolate: false,
        },
      },
      { test: { ...common, name: 'isolated', include: ISOLATED } },
    ],
  },
});
