import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const DATABASE_TESTS = 'tests/**/*.db.test.ts';

/** The browser tests run on PGlite too, which covers the rest. */
const ON_BOTH_DATABASES = [
  'tests/{local,upgrades}/**/*.db.test.ts',
  'tests/lib/platform/quota.db.test.ts',
];

/** The database tests run on a real Postgres, where races show, or without one on PGlite. */
const databases = {
  pglite: '',
  ...(process.env.TEST_DATABASE_URL && { postgres: process.env.TEST_DATABASE_URL }),
};

export default defineConfig({
  resolve: { alias: { '@': fileURLToPath(new URL('.', import.meta.url)) } },
  // Tests that render a component need none of its styles.
  css: { postcss: {} },
  test: {
    // Limits against hanging, not budgets: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
    maxWorkers: 2,
    // Optimising PGlite's WebAssembly takes more time than it saves one file.
    execArgv: ['--liftoff-only'],
    unstubEnvs: true,
    unstubGlobals: true,
    restoreMocks: true,
    setupFiles: ['tests/support/setup.ts'],
    projects: [
      {
        extends: true,
        test: { name: 'unit', include: ['tests/**/*.test.ts'], exclude: [DATABASE_TESTS] },
      },
      ...Object.entries(databases).map(([name, url]) => ({
        extends: true as const,
        test: {
          name,
          include: process.env.TEST_DATABASE_URL && !url ? ON_BOTH_DATABASES : [DATABASE_TESTS],
          env: { TEST_DATABASE_URL: url },
        },
      })),
    ],
  },
});
