import { readFileSync } from 'node:fs';
import { column, discs, PLAIN } from './support/connect-four';
import { button, expect, expectAccessible, open, test } from './support/fixtures';

test('the analysis names the move that lost, values each column, and links a side line', async ({
  visitor,
}) => {
  const page = await visitor(PLAIN);
  await open(page, '/connect-four/analysis?moves=44551');
  await page.getByRole('button', { name: /Move 5: column 1 instead of 3 or 6/ }).click();
  await expect(discs(page)).toHaveCount(4);
  await expect(button(page, 'Column 3, 6 free, wins in 2')).toBeVisible();
  await expectAccessible(page);

  await column(page, 2).click();
  await expect(page.getByRole('status')).toContainText('Red wins in 1');
  await expect(page).toHaveURL(/moves=44551&line=44553$/);
  await page.reload();
  await button(page, 'Back to the game').click();
  await page.keyboard.press('Home');
  await expect(button(page, 'Column 3, 6 free, draws')).toBeVisible();

  const red = page.getByRole('region', { name: 'Accuracy of Red' });
  await red.getByRole('button', { name: /Find the better move/ }).click();
  await expect(page.getByRole('status')).toContainText('Find the winning move');
  await button(page, 'Solution').click();
  await expect(page.getByRole('status')).toContainText('keeps the win');
});

test('a puzzle takes a wrong disc back, and is remembered once solved', async ({ visitor }) => {
  const { easy } = JSON.parse(readFileSync('lib/games/connect-four/content/puzzles.json', 'utf8'));
  const [start, solution] = easy[0].split(' ').map((moves) => [...moves].map((sign) => sign - 1));
  const page = await visitor(PLAIN);
  await open(page, '/connect-four/puzzles/1');

  const wrong = [0, 6].find((each) => each !== solution[0]);
  await column(page, wrong).click();
  await expect(page.getByText('That does not win in 2.')).toBeVisible();
  await expect(discs(page)).toHaveCount(start.length);
  await column(page, solution[0]).click();
  await expect(discs(page)).toHaveCount(start.length + 2);
  const saved = page.waitForResponse(
    (reply) => reply.url().includes('/puzzles/changes/') && reply.request().method() === 'PUT',
  );
  await column(page, solution[2]).click();
  await expect(page.getByText('Solved!')).toBeVisible();
  await saved;
  await page.reload();
  await expect(page.getByText('Solved!')).toBeVisible();
  await button(page, 'Play again').click();
  await expect(discs(page)).toHaveCount(start.length);

  await page.getByRole('link', { name: 'Back' }).click();
  await expect(page.getByRole('link', { name: 'Puzzle 1, solved' })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: '3-minute rush' }).click();
  await button(page, 'Start').dblclick({ delay: 80 });
  await expect(page.getByRole('timer')).toBeVisible();
  await button(page, 'Stop').click();
  await expect(page.getByRole('img', { name: '0 of 3 wrong columns' })).toBeVisible();
  await expect(page.getByRole('status')).toContainText('0 solved');
});

test('the strongest bot loads its repertoire in a worker, and opens in the centre', async ({
  visitor,
}) => {
  const page = await visitor(PLAIN);
  await open(page, '/connect-four/local');
  await page.getByText('six levels').click();
  await page.getByRole('radio', { name: 'Level 6, Oracle Bot' }).check();
  await page.getByRole('switch', { name: 'The bot moves first' }).click();
  const repertoire = page
    .context()
    .waitForEvent('response', (reply) => reply.url().endsWith('repertoire.txt'));
  await button(page, 'Start game').click();
  expect((await repertoire).ok()).toBe(true);
  await expect(page.getByRole('status')).toContainText('Oracle Bot played column 4, row 1.');
  expect(page.workers()).toHaveLength(1);
});
