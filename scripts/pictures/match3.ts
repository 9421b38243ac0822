import type { Page } from '@playwright/test';
import type { Attempt } from '../../lib/games/match3/shapes';
import { boardAtRest, cellButton } from '../match3/board-page';

/** Leaves the board, enlarged and tilted, before its backdrop. */
const STAGE = `
  body * { visibility: hidden }
  main canvas:not(.shrink-0) { visibility: visible }
  .touch-none { position: fixed !important; inset: -30px 0 !important; rotate: -5deg }
`;

const LAYOUT = [
  '_........_',
  '..*.....@.',
  '.l........',
  '.....-|...',
  '..r.......',
  'Jj......*J',
  '2Jjj..jjJ2',
];
/** From the swap until the beams are at their brightest. */
const BLAST_MS = 330;

export async function match3(page: Page): Promise<void> {
  // No real level opens with every special on the board.
  await page.route('**/attempts', async (route) => {
    const { stage, ...attempt } = (await (await route.fetch()).json()) as Attempt;
    const level = { ...stage.level, layout: LAYOUT, gemKinds: 6, isGenerous: false };
    await route.fulfill({ json: { ...attempt, seed: 3, stage: { ...stage, level } } });
  });
  await page.clock.install();
  await page.goto('/match3');
  await boardAtRest(page);
  await cellButton(page, { x: 5, y: 3 }).click();
  await page.addStyleTag({ content: STAGE });
  await page.clock.pauseAt(Date.now() + 5000);
  await page.clock.runFor(100);
  await page.keyboard.press('ArrowRight');
  await page.clock.runFor(BLAST_MS);
}
