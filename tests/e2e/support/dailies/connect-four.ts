import lines from '../../../../lib/games/connect-four/content/puzzles.json' with { type: 'json' };
import { column } from '../connect-four';
import { button, expect } from '../fixtures';

const LINES = Object.values(lines)
  .flat()
  .map((line) => [...line.replace(' ', '')].map((digit) => digit - 1))
  .flatMap((moves) => [moves, moves.map((each) => 6 - each)]);

/** Finds the first right move, and gives up; or with `isSolving` all of them. */
export async function finishDaily(page, isSolving = false) {
  async function answerTo(press) {
    const [response] = await Promise.all([page.waitForResponse(/\/connect-four\/runs/), press()]);
    return response.json();
  }
  let run = await answerTo(() => button(page, 'Start today’s try').click());
  do {
    const { moves } = run;
    const line = LINES.find(
      (each) => each.length > moves.length && moves.every((move, ply) => move === each[ply]),
    );
    await expect(column(page, 0)).toHaveAttribute('aria-disabled', 'false');
    run = await answerTo(() => column(page, line[moves.length]).click());
  } while (isSolving && !run.outcome);

  if (!run.outcome) {
    await button(page, 'Give up').click();
    await button(page.getByRole('dialog'), 'Give up').click();
  }
  await button(page, 'Continue').click();
  await expect(page.getByText('Your result')).toBeVisible();
}
