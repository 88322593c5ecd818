import { defineConfig } from 'vitest/config';

/** These need the npm registry and take minutes, so `npm test` leaves them to `npm run test:install`. */
export default defineConfig({
  test: {
    include: ['test/install/*.check.ts'],
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
