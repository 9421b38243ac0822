import { playByBot } from '../../../lib/games/match3/rules/bot';
import { resultOf } from '../../../lib/games/match3/rules/game';
import { boardAtRest, cellButton } from '../../../scripts/match3/board-page';
import { button, expect } from './fixtures';

/** Drawing is in software here, so effects and large windows make a test slow. */
export const CALM = { reducedMotion: 'reduce' };
export const SMALL = { viewport: { width: 760, height: 520 } };

/** Runs `opening`, and gives the attempt that the page got with the bot's way through it. */
export async function attemptAfter(page, opening) {
  const [response] = await Promise.all([page.waitForResponse('**/attempts'), opening()]);
  const attempt = await response.json();
  const { game, moves } = playByBot(attempt.stage.level, attempt.seed);
  return { ...attempt, ...resultOf(game), botMoves: moves };
}

/** Runs `opening`, and restarts on the rare board that the bot loses. */
export async function winnableAttemptAfter(page, opening) {
  let attempt = await attemptAfter(page, opening);
  while (!attempt.completed) {
    await button(page, 'Pause').click();
    const restart = page.getByRole('button', { name: /^(Restart|Neu starten)$/ });
    attempt = await attemptAfter(page, () => restart.click());
  }
  return attempt;
}

async function middles(page, { from, to }) {
  await boardAtRest(page);
  const boxes = await Promise.all([from, to].map((place) => cellButton(page, place).boundingBox()));
  return boxes.map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

/** A flick of 20 ms by its time stamps, however busy the machine is. */
export async function swipe(page, from, to) {
  const touch = await page.context().newCDPSession(page);
  const start = Date.now() / 1000;
  const steps = { touchStart: [from], touchMove: [to], touchEnd: [] };
  for (const [step, [type, touchPoints]] of Object.entries(steps).entries()) {
    const timestamp = start + step / 100;
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });
  }
  await touch.detach();
}

/** Each takes the page and a move. */
export const HANDS = {
  async click(page, move) {
    for (const { x, y } of await middles(page, move)) {
      await page.mouse.click(x, y);
    }
  },
  async drag(page, move) {
    const [from, to] = await middles(page, move);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  },
  async tap(page, move) {
    for (const { x, y } of await middles(page, move)) {
      await page.touchscreen.tap(x, y);
    }
  },
  async swipe(page, move) {
    await swipe(page, ...(await middles(page, move)));
  },
  /** The bot's moves go right or down. */
  async keys(page, { from, to }) {
    await boardAtRest(page);
    await cellButton(page, { x: from.x, y: 3 }).focus();
    for (let row = 0; row < Math.abs(from.y - 3); row++) {
      await page.keyboard.press(from.y < 3 ? 'ArrowUp' : 'ArrowDown');
    }
    await page.keyboard.press('Space');
    await page.keyboard.press(to.x > from.x ? 'ArrowRight' : 'ArrowDown');
  },
};

/** Makes the moves with these hands in turn, and sees each one counted before the next. */
export async function playMoves(
  page,
  { stage, botMoves },
  hands,
  first = 0,
  end = botMoves.length,
) {
  for (let index = first; index < end; index++) {
    await HANDS[hands[index % hands.length]](page, botMoves[index]);
    await expectMovesLeft(page, stage.level.moveLimit - index - 1);
  }
}

export function expectMovesLeft(page, count) {
  return expect(page.getByText(new RegExp(`^(Moves|Züge) ${count}$`))).toBeVisible();
}

export function boardLabels(page) {
  return page
    .locator('fieldset[aria-busy] button')
    .evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
}

export async function askForHint(page) {
  await button(page, 'Show a hint').click();
  const hint = await page.getByText(/^Hint: swap/).textContent();
  const [fromY, fromX, toY, toX] = hint.match(/\d+/g).map((number) => number - 1);
  return { from: { x: fromX, y: fromY }, to: { x: toX, y: toY } };
}
