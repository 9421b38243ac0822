import { defineConfig } from '@playwright/test';

// `npm test` builds the site and finds the browser first. Each worker starts its own server.
export default defineConfig({
  testDir: 'tests/e2e',
  workers: 2,
  fullyParallel: true,
  forbidOnly: true,
  reporter: 'list',
  // Limits against hanging, not budgets. One test sits through a real 60 s countdown.
  timeout: 240_000,
  expect: { timeout: 45_000 },
  use: {
    actionTimeout: 45_000,
    launchOptions: {
      executablePath: process.env.CHROME_PATH,
      // Plain HTTP under a name is no secure context, just as on a LAN.
      args: ['--host-resolver-rules=MAP spielkiste 127.0.0.1'],
    },
  },
});
