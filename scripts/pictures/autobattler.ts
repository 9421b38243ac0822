import type { Page } from '@playwright/test';
export async function autobattler(page: Page): Promise<void> {
  await page.goto('/autobattler');
}
