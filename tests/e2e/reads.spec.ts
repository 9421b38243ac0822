import { callApi, link } from './support/account';
import { createGame } from './support/connect-four';
import { button, expect, expectAccessible, open, PHONE, test } from './support/fixtures';

/** No outage, so that the page does not first try twice more by itself. */
const REFUSAL = { status: 429, json: { error: { code: 'too_fast', message: 'Not now.' } } };

/** A page, one of its reads, and the button that leads to that read. */
const READS = [
  ['/connect-four', '/api/resume'],
  ['/connect-four/online', '/api/connect-four/standing'],
  ['/connect-four/analysis?moves=4', '/api/connect-four/standing'],
  ['/connect-four/players/me', '/api/connect-four/players/me/games'],
  ['/autobattler', '/api/resume'],
  ['/autobattler', '/api/autobattler/games'],
  ['/dungeon', '/api/dungeon/rooms'],
  ['/dungeon/coop', '/api/dungeon/rooms'],
  ['/match3/map', '/api/match3/current'],
  ['/match3/map', '/api/match3/stats', 'Leaderboard'],
  ['/profile/friends', '/api/friends'],
];

test('a read that fails says so, and can be tried again', async ({ visitor }) => {
  const page = await visitor(PHONE);
  for (const [path, read, opener] of READS) {
    await test.step(`${read} on ${path}`, async () => {
      // Pages also read unasked, as when their channel connects, so only the press ends the refusals.
      await page.route(read, async (route) => {
        const isPressed = await page.evaluate(() => window.isPressed).catch(() => false);
        await (isPressed ? route.continue() : route.fulfill(REFUSAL));
      });
      await open(page, path);
      await (opener && button(page, opener).click());
      await expect(page.getByText('Not now.')).toBeVisible();

      await page.evaluate(() =>
        addEventListener('click', () => Object.assign(window, { isPressed: true }), true),
      );
      const answer = page.waitForResponse(
        (response) => new URL(response.url()).pathname === read && response.ok(),
      );
      await button(page, 'Try again').click();
      await answer;
      await expect(button(page, 'Try again')).toBeHidden();
      await page.unrouteAll({ behavior: 'wait' });
    });
  }
});

test('a late answer moves no button from under a finger', async ({ visitor }) => {
  const page = await visitor({ ...PHONE, reducedMotion: 'reduce' });
  async function expectUnmoved(path, control, landmark) {
    const held = new Promise((resolve) => page.route('/api/guest', resolve, { times: 1 }));
    await page.goto(path);
    const arrival = await held;
    await page.evaluate(() => document.fonts.ready);
    const before = await control.boundingBox();
    await arrival.continue();
    await expect(landmark).toBeVisible();
    expect(await control.boundingBox(), path).toEqual(before);
  }
  const profile = page.getByRole('link', { name: /^Profile: / });

  await expectUnmoved('/party', button(page, 'Open a party'), profile);
  await callApi(page, '/api/autobattler/games', {});
  await expectUnmoved('/autobattler', button(page, 'New game'), link(page, 'Continue'));
  await createGame(page);
  await expectUnmoved('/party', button(page, 'Open a party'), profile);
  await expect(page.getByLabel('Your name')).toBeHidden();
});

test('what is typed before the scripts have come is kept', async ({ visitor }) => {
  const page = await visitor(PHONE);
  let letScriptsCome;
  const late = new Promise((resolve) => {
    letScriptsCome = resolve;
  });
  await page.route('**/_next/**/*.js', (route) => late.then(() => route.continue()));
  await page.goto('/party', { waitUntil: 'commit' });
  await page.getByLabel('Your name').fill('Early');
  await page.getByLabel('Got a code?').fill('12 3');
  letScriptsCome();
  await expect(page.getByRole('link', { name: /^Profile: / })).toBeVisible();
  await expect(page.getByLabel('Got a code?')).toHaveValue('123');
  await button(page, 'Open a party').click();
  await expect(link(page, 'Profile: Early')).toBeVisible();
});

test('offline, the hub says that it does not know what can be continued', async ({ visitor }) => {
  const page = await visitor(PHONE);
  await open(page, '/profile');
  await callApi(page, '/api/autobattler/games', {});
  const held = new Promise((resolve) => page.route('/api/resume', resolve, { times: 1 }));
  await open(page, '/');
  const read = await held;
  await page.context().setOffline(true);
  await read.abort();
  await expect(page.getByText('No connection, so your games in progress')).toBeInViewport();
  await expectAccessible(page);

  await page.context().setOffline(false);
  await expect(link(page, 'Continue')).toHaveAttribute('href', /^\/autobattler\/games\//);
  await expect(button(page, 'Try again')).toBeHidden();
});
