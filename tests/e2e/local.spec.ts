import { column, discs, FIRST_WINS, play } from './support/connect-four';
import { button, expect, expectAccessible, open, PHONE, setHidden, test } from './support/fixtures';

const SAVE = '/api/saves/connect-four/local';

async function startForTwo(page) {
  await open(page, '/connect-four/local');
  await page.getByLabel('First player').fill('Ada');
  await page.getByLabel('Second player').fill('Bo');
  await button(page, 'Start game').click();
  await expect(page.getByRole('toolbar')).toBeVisible();
}

/** Through the page, because only the browser can resolve the site's name. */
function callApi(page, path, init = {}) {
  return page.evaluate(async ([url, options]) => (await fetch(url, options)).json(), [path, init]);
}

const savedMoves = async (page, path = SAVE) => (await callApi(page, path)).data?.state.moves;

test('the bot is one click from the hub, answers, and its game survives a reload', async ({
  visitor,
}) => {
  const page = await visitor();
  await open(page, '/');
  await page.getByRole('link', { name: 'Play the bot now' }).click();
  await expect(page.getByText('Click a column')).toBeVisible();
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

test('without a network play goes on, says what is not saved, and saves it later', async ({
  visitor,
}) => {
  const page = await visitor();
  await startForTwo(page);
  await page.context().setOffline(true);
  await play([page], FIRST_WINS);
  await expect(page.getByText('saved in this browser only')).toBeVisible();
  await button(page, 'Change set-up').click();
  await button(page, 'Start game').click();
  await play([page], [5]);

  await page.context().setOffline(false);
  await expect.poll(() => savedMoves(page)).toEqual([5]);
  await expect(page.getByText('saved in this browser only')).toBeHidden();
});

test('with browser storage blocked, the server keeps the game', async ({ visitor }) => {
  const page = await visitor();
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError');
      },
    });
  });
  await startForTwo(page);
  await play([page], [2, 4]);
  await setHidden(page, true);
  await expect.poll(() => savedMoves(page)).toEqual([2, 4]);
  await page.reload();
  await expect(discs(page)).toHaveCount(2);
});

test('a damaged save is set aside, in the browser and on the server', async ({ visitor }) => {
  const page = await visitor();
  await open(page, '/');
  const { player } = await callApi(page, '/api/guest', { method: 'POST' });
  await page.evaluate(
    (id) => localStorage.setItem(`spielkiste.save.${id}.connect-four.local`, '{"rev'),
    player.id,
  );
  await callApi(page, SAVE, {
    method: 'PUT',
    body: JSON.stringify({ revision: 0, data: { format: 99 } }),
  });

  await open(page, '/connect-four/local/play');
  await expect(page.getByText('could not be read, and was set aside')).toBeVisible();
  await column(page, 3).click();
  await expect(discs(page)).toHaveCount(2);
  await setHidden(page, true);
  await expect.poll(() => savedMoves(page)).toHaveLength(2);
  expect((await callApi(page, `${SAVE}.damaged-1`)).data).toEqual({ format: 99 });
  expect(await page.evaluate(() => Object.values(localStorage))).toContain('{"rev');
});

test('an account takes its game to another device, loses neither of two, and leaves none behind', async ({
  visitor,
}) => {
  const [phone, laptop] = [await visitor(PHONE), await visitor()];
  const name = `Zoë ${Date.now()}`;
  async function fillAccountForm(page, typedName, submit) {
    await page.getByLabel('Name', { exact: true }).fill(typedName);
    await page.getByLabel('Password').fill('correct horse');
    await button(page, submit).click();
    await expect(page.getByRole('heading', { name })).toBeVisible();
  }

  await startForTwo(phone);
  await play([phone], [0, 1, 2]);
  await phone.getByRole('link', { name: /^Profile/ }).click();
  await fillAccountForm(phone, name, 'Create account');
  await expect.poll(() => savedMoves(phone)).toEqual([0, 1, 2]);
  await open(phone, '/connect-four/local/play');
  await expect(discs(phone)).toHaveCount(3);

  await open(laptop, '/profile');
  await laptop.getByLabel('I have an account').check();
  await fillAccountForm(laptop, name.toUpperCase(), 'Sign in');
  await laptop.getByRole('link', { name: 'To the games' }).click();
  await laptop.getByRole('link', { name: 'Continue' }).click();
  await play([laptop], [3], 3);
  await laptop.getByRole('link', { name: /^Profile/ }).click();
  await expect.poll(() => savedMoves(laptop)).toEqual([0, 1, 2, 3]);

  await play([phone], [6], 3);
  await setHidden(phone, true);
  await expect.poll(() => savedMoves(phone)).toEqual([0, 1, 2, 6]);
  await expect(phone.getByText('You also played elsewhere.')).toBeVisible();
  expect(await savedMoves(phone, `${SAVE}.clash`)).toEqual([0, 1, 2, 3]);

  await button(laptop, 'Sign out').click();
  await expect(laptop.getByText('You play as a guest.')).toBeVisible();
  await open(laptop, '/connect-four/local/play');
  await expect(laptop.getByText('Guard Bot').first()).toBeVisible();
  await expect(discs(laptop)).toHaveCount(0);
});
