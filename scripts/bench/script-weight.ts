import { gzipSync } from 'node:zlib';
import type { Browser, Page, Response } from '@playwright/test';

const INLINE_SCRIPTS = /<script\b[^>]*>.*?<\/script>/gs;

/**
 * The gzipped kB of JavaScript that a first visit loads until `visit` is done and the network is
 * idle: every script file, and the scripts inside the page.
 */
export async function scriptWeight(
  browser: Browser,
  baseURL: string,
  visit: (page: Page) => Promise<unknown>,
) {
  const page = await browser.newPage({ baseURL });
  const sizes: Promise<number>[] = [];
  page.on('response', (response) => sizes.push(gzippedScript(response)));

  await visit(page);
  await page.waitForLoadState('networkidle');
  const bytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
  await page.close();
  return bytes / 1000;
}

async function gzippedScript(response: Response): Promise<number> {
  switch (response.request().resourceType()) {
    case 'script':
      return gzipSync(await response.body()).length;
    case 'document':
      return gzipSync((await response.text()).match(INLINE_SCRIPTS)?.join('') ?? '').length;
    default:
      return 0;
  }
}
