import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { Server } from '../../../scripts/support/server';

export { expect };

export const ADMIN_PASSWORD = 'only for tests';

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** The server under a host name without a dot, over plain HTTP: the least kind of LAN address. */
export const lanAddress = (server) => `http://spielkiste:${server.port}`;

/** Optimising PGlite's WebAssembly takes more time than it saves a server that lives for one test. */
const SHORT_LIVED = ['--liftoff-only'];

export const test = base.extend({
  /** Shared by a worker's tests, none of which may stop it. */
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from here
    async ({}, use) => {
      const server = await new Server({ env: { ADMIN_PASSWORD } }).start();
      await use(server);
      await server.dispose();
    },
    { scope: 'worker', timeout: 240_000 },
  ],

  /** Makes servers for one test to start and stop. */
  // biome-ignore lint/correctness/noEmptyPattern: as above
  async newServer({}, use) {
    const servers = [];
    await use(
      (options) => servers[servers.push(new Server({ nodeFlags: SHORT_LIVED, ...options })) - 1],
    );
    await Promise.all(servers.map((server) => server.dispose()));
  },

  /**
   * Opens a browser of a new visitor. The test fails if a page throws, breaks the content security
   * policy, misses a text, or talks to any host but the site.
   */
  async visitor({ browser, server }, use) {
    const contexts = [];
    const faults = [];

    await use(async (options = {}) => {
      const baseURL = options.baseURL ?? lanAddress(server);
      const context = await browser.newContext({ locale: 'en-GB', ...options, baseURL });
      contexts.push(context);
      const checkHost = (request) => {
        if (new URL(request.url()).host !== new URL(baseURL).host) {
          faults.push(`Left the machine: ${request.url()}`);
        }
      };
      context.on('request', checkHost);
      context.on('page', (page) => page.on('websocket', checkHost));
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => {
        const isNetworkFailure = /Failed to load resource|WebSocket connection to/.test(
          message.text(),
        );
        if (message.type() === 'error' && !isNetworkFailure && !options.expectsErrors) {
          faults.push(message.text());
        }
      });
      return context.newPage();
    });

    await Promise.all(contexts.map((context) => context.close()));
    expect(faults).toEqual([]);
  },
});

/** Opens a page and waits until its scripts have taken over. */
export async function open(page, path) {
  await page.goto(path);
  await expect(page.getByRole('link', { name: /^Profile?: / })).toBeVisible();
}

/** Opens a page of the dashboard, through its sign-in form. */
export async function openAsAdmin(page, path) {
  await open(page, path);
  await page.getByLabel('Name').fill('admin');
  await page.getByLabel('Password').fill(ADMIN_PASSWORD);
  await button(page, 'Sign in').click();
  await expect(page.getByRole('navigation', { name: 'Dashboard' })).toBeVisible();
}

export function button(page, name) {
  return page.getByRole('button', { name, exact: true });
}

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual(
    [],
  );
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
    page.viewportSize().width,
  );
}

/** Headless tabs are always visible, so a page is told otherwise. */
export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}
