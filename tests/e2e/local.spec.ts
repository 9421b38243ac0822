import { column, discs, FIRST_WINS, play, startForTwo } from './support/connect-four';
import { button, expect, expectAccessible, open, PHONE, setHidden, test } from './support/fixtures';

test('the bot is one click from the hub, answers, and its game survives a reload', async ({
  visitor,
}) => {
  const page = await visitor();
  await open(page, '/');
  await page.getByRole('link', { name: 'Play the bot now' }).click();
  await expect(page.getByText('Click a column')).toBeVisible();
  await page.getByRole('radio', { name: /^Level 1/ }).check();
  await expect(page.getByRole('radio', { name: /^Level 1/ })).not.toBeFocused();
  await column(page, 3).click();
  await expect(discs(page)).toHaveCount(2);
  await expect(page.getByText('Click a column')).toBeHidden();

  await page.reload();
  await expect(discs(page)).toHaveCount(2);
  await column(page, 3).click();
  await expect(discs(page)).toHaveCount(4);
  await page.getByRole('link', { name: 'Spielkiste' }).click();
  await page.getByRole('link', { name: 'Continue' }).click();
  await expect(discs(page)).toHaveCount(4);
});

test('two people play by keyboard alone, and a screen reader is told each move', async ({
  visitor,
}) => {
  const page = await visitor();
  await startForTwo(page);
  const status = page.getByRole('status');

  await page.keyboard.press('ArrowLeft');
  await expect(button(page, 'Column 3, 6 free')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(status).toContainText('Ada played column 3, row 1.');
  await page.keyboard.press('Space');
  await expect(status).toContainText('Bo played column 3, row 2.');
  for (const key of ['ArrowDown', 'Digit3', 'Digit3', 'Digit3', 'Digit3']) {
    await page.keyboard.press(key);
  }
  await expect(status).toContainText('That column is full.');
  await expect(discs(page)).toHaveCount(6);

  for (const each of FIRST_WINS) {
    await page.keyboard.press(`Digit${each + 1}`);
  }
  await expect(status).toContainText('Ada wins!');
  await expectAccessible(page);
  await page.keyboard.press('Tab');
  await expect(button(page, 'Play again')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.getByRole('img', { name: '1 win' })).toBeVisible();
  await page.keyboard.press('Digit7');
  await expect(status).toContainText('Bo played column 7, row 1.');
});

test('a finger slides to a column and drops on release, or slides off and does not', async ({
  visitor,
}) => {
  const page = await visitor(PHONE);
  await startForTwo(page);
  await expect(page.getByText('Slide to a column')).toBeVisible();
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  const centreOf = async (index) => {
    const { x, y, width, height } = await column(page, index).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  };

  await touch('touchStart', await centreOf(2));
  await touch('touchMove', { x: 200, y: 20 });
  await touch('touchEnd');
  await touch('touchStart', await centreOf(0));
  await touch('touchMove', await centreOf(5));
  await expect(discs(page)).toHaveCount(0);
  await touch('touchEnd');
  await expect(page.getByRole('status')).toContainText('Ada played column 6, row 1.');

  await column(page, 1).tap();
  await expect(page.getByRole('status')).toContainText('Bo played column 2, row 1.');
  await expect(discs(page)).toHaveCount(2);
});

test('the canvas shows the hovered column and the discs', async ({ visitor }) => {
  const page = await visitor();
  await startForTwo(page);
  /** The canvas's colour beside the emblem in a column's bottom cell. */
  async function colourAt(index) {
    const { x, y, width, height } = await column(page, index).boundingBox();
    return page.locator('canvas').evaluate(
      (canvas, [pageX, pageY]) => {
        const { left, top } = canvas.getBoundingClientRect();
        const [red, green, blue] = canvas
          .getContext('2d')
          .getImageData(pageX - left, pageY - top, 1, 1).data;
        const shades = {
          yellow: red > 200 && green > 150,
          red: red > 170,
          ghost: red > blue,
          empty: true,
        };
        return Object.keys(shades).find((shade) => shades[shade]);
      },
      [x + width * 0.73, y + height - width * 0.42],
    );
  }

  await column(page, 6).hover();
  await expect.poll(() => colourAt(6)).toBe('ghost');
  await play([page], [0, 1]);
  await expect.poll(() => Promise.all([0, 1, 6].map(colourAt))).toEqual(['red', 'yellow', 'empty']);
});

test('Esc and a hidden tab pause, and the bot waits', async ({ visitor }) => {
  const page = await visitor();
  await open(page, '/connect-four/local/play');
  await expect(page.getByRole('toolbar')).toBeVisible();
  await page.keyboard.press('Escape');
  await expectAccessible(page);
  await button(page, 'Resume').click();

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.keyboard.press('Digit4');
  await setHidden(page, true);
  await page.clock.runFor(5000);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toBeVisible();
  await expect(page.locator('td', { hasText: /red|yellow/ })).toHaveCount(1);
  await setHidden(page, false);
  await page.clock.resume();
  await button(page, 'Resume').click();
  await expect(discs(page)).toHaveCount(2);
});

test('plays and playing time are reported', async ({ visitor }) => {
  const page = await visitor();
  const events = new Map();
  page.on('response', (response) => {
    for (const event of response.url().endsWith('/api/events') && response.ok()
      ? response.request().postDataJSON().events
      : []) {
      events.set(event.id, event);
    }
  });
  await startForTwo(page);
  // Less than a second of play is not worth a request.
  await page.waitForTimeout(1100);
  await play([page], FIRST_WINS);

  await expect
    .poll(() => [...events.values()].map(({ kind }) => kind).sort())
    .toEqual(['finished', 'played', 'started']);
  expect([...events.values()].find(({ kind }) => kind === 'played').durationMs).toBeGreaterThan(
    1000,
  );
});

test('"Play the bot now" and "Start game" ask before they replace an unfinished game', async ({
  visitor,
}) => {
  const page = await visitor();
  await startForTwo(page);
  await play([page], [0, 1]);
  await open(page, '/connect-four/local/play?new');
  await button(page, 'Resume').click();
  await expect(discs(page)).toHaveCount(2);

  await open(page, '/connect-four/local');
  await page.getByLabel('First player').fill('Cy');
  await button(page, 'Start game').click();
  await button(page, 'New game').click();
  await expect(page.getByRole('listitem').first()).toContainText('Cy');
  await expect(page.getByRole('toolbar')).toBeVisible();
  await expect(discs(page)).toHaveCount(0);
});
