import { defineConfig } from '@playwright/test';

const { CHROME_PATH, CHROME_SHELL_PATH } = process.env;

/** These play the raycaster on a desktop, which hangs in the headless shell. */
const NEEDS_WHOLE_BROWSER = /(raycaster|dailies|accounts|outage|app)\.spec\.ts$/;

function inBrowser(executablePath: string | undefined) {
  // Plain HTTP under a name is no secure context, just as on a LAN.
  return {
    launchOptions: { executablePath, args: ['--host-resolver-rules=MAP spielkiste 127.0.0.1'] },
  };
}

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
    // A service worker would bypass `page.route`, and download the whole site for each visitor.
    serviceWorkers: 'block',
    ...inBrowser(CHROME_SHELL_PATH ?? CHROME_PATH),
  },
  projects: [
    { name: 'shell', testIgnore: NEEDS_WHOLE_BROWSER },
    { name: 'browser', testMatch: NEEDS_WHOLE_BROWSER, use: inBrowser(CHROME_PATH) },
  ],
});
