import type { Page } from '@playwright/test';

// As text, because the compiler would add helpers to a function that the page does not have.
const TIME_FRAMES = `{
  const request = requestAnimationFrame;
  window.scriptMsByFrame = new Map();
  window.requestAnimationFrame = (callback) => request((frame) => {
    const start = performance.now();
    callback(frame);
    scriptMsByFrame.set(frame, (scriptMsByFrame.get(frame) ?? 0) + performance.now() - start);
  });
}`;

/**
 * Call before the page loads. The function returned gives, for each frame drawn during `play`,
 * the milliseconds that its animation callbacks took.
 */
export async function timeFrames(page: Page) {
  await page.addInitScript(TIME_FRAMES);
  return async (play: () => Promise<unknown>): Promise<number[]> => {
    await page.evaluate('scriptMsByFrame.clear()');
    await play();
    return page.evaluate('[...scriptMsByFrame.values()]');
  };
}
