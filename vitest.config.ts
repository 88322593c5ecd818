import { availableParallelism } from 'node:os';
import { dirname, relative, resolve } from 'node:path';
import { defineConfig } from 'vitest/config';

/** These replace a module or a catalogue, which would affect the files that follow them in a process. */
const ISOLATED = ['test/text/*.test.ts', 'test/daily/discord.test.ts'];

/** The search and the rules run several times faster from the build than through vitest's module loader. */
const fromBuild = {
  name: 'from-build',
  enforce: 'pre' as const,
  resolveId(id: string, importer = '') {
    const path = relative('src', resolve(dirname(importer), id));
    return id.startsWith('.') && /^(coach|engine)\b/.test(path) ? resolve('dist', path) : null;
  },
};

const project = (mode: string, test: object) => ({
  plugins: [fromBuild],
  test: {
    setupFiles: ['test/support/setup.ts'],
    // A project does not inherit `--mode`, which chooses the long chaos run.
    env: { MODE: mode },
    restoreMocks: true,
    testTimeout: 60_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 10 } },
    server: { deps: { external: [/\/dist\/(coach|engine)\//] } },
    experimental: { fsModuleCache: true, fsModuleCachePath: 'build/vitest' },
    ...test,
  },
});

export default defineConfig(({ mode }) => ({
  test: {
    globalSetup: ['test/support/build.ts'],
    // Most tests wait for timers and sockets, so more files than cores can run at once.
    maxWorkers: Math.max(4, availableParallelism()),
    projects: [
      // Loading discord.js anew for each file would take longer than most files' tests.
      project(mode, { name: 'shared', include: ['test/**/*.test.ts'], exclude: ISOLATED, isolate: false }),
      project(mode, { name: 'isolated', include: ISOLATED }),
    ],
  },
}));
