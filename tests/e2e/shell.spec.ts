import { boardAtRest } from '../../scripts/match3/board-page';
import { button, expect, expectAccessible, open, PHONE, test } from './support/fixtures';
import { swipe } from './support/match3';

const PAGES = [
  '/',
  '/profile',
  '/admin',
  '/api/docs',
  '/nowhere',
  '/connect-four',
  '/connect-four/local',
  '/connect-four/online',
  '/connect-four/online/create',
  '/connect-four/online/join',
  '/connect-four/challenges',
  '/connect-four/tournaments',
  '/connect-four/invite/%',
  '/connect-four/games/unknown',
];

for (const [device, options] of Object.entries({
  'German phone': { ...PHONE, locale: 'de-DE' },
  desktop: {},
})) {
  test(`every menu passes axe and fits a ${device}`, async ({ visitor }) => {
    const page = await visitor(options);
    for (const path of PAGES) {
      await open(page, path);
      await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
      await expect(page.getByText('Tilt!')).toBeHidden();
      await expectAccessible(page);
    }
  });
}

test('the hub lists the games that can be played, with their pictures', async ({ visitor }) => {
  const page = await visitor();
  await open(page, '/');
  await expect(page.getByRole('heading', { level: 2 })).toHaveText([
    'Today',
    'Connect Four',
    'Match-3',
    'Hex Cauldron',
    'Nightkeep',
    'Soulcellar',
  ]);
  for (const picture of await page.getByRole('article').getByRole('img').all()) {
    await picture.scrollIntoViewIfNeeded();
    await expect(picture).toHaveJSProperty('naturalWidth', 1280);
  }
});

test('language, volume and motion are chosen in the settings and remembered', async ({
  visitor,
}) => {
  const page = await visitor({ locale: 'de-DE' });
  await open(page, '/connect-four');
  await expect(page.getByRole('heading', { name: 'Vier gewinnt' })).toBeVisible();
  await button(page, 'Einstellungen').click();
  await expectAccessible(page);
  await page.getByLabel('Effekte').fill('30');
  await page.getByLabel('Musik').fill('55');
  await page.getByRole('switch', { name: 'Ton' }).click();
  await page.getByRole('switch', { name: 'Weniger Bewegung' }).click();
  await page.getByLabel('English').check();
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Settings')).toBeFocused();

  await open(page, '/connect-four/invite/1');
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  await expect(page.locator('html')).toHaveAttribute('data-less-motion');
  await expect(page.getByText('A game code has six digits.')).toBeVisible();
  await expect(button(page, 'Turn sound on')).toBeVisible();
  await button(page, 'Settings').click();
  await expect(page.getByLabel('Effects')).toHaveValue('30');
  await expect(page.getByLabel('Music')).toHaveValue('55');
});

for (const [address, surface] of [
  ['/connect-four/local/play?new', '[role=toolbar] button'],
  ['/match3', 'fieldset button'],
  ['/autobattler/new', 'canvas ~ [role=toolbar] button'],
  ['/raycaster?new', '[data-stick=move]'],
  ['/dungeon/play', '[data-stick=move]'],
]) {
  test(`a tap counts right after a flick across ${address}`, async ({ visitor }) => {
    const page = await visitor(PHONE);
    await open(page, address);
    await (address === '/match3' && boardAtRest(page));
    const { x, y, width, height } = await page.locator(surface).first().boundingBox();
    const from = { x: x + width / 2, y: y + height / 2 };
    await page.evaluate(() => {
      const note = ({ clientY }) => Object.assign(document.body.dataset, { clickedAt: clientY });
      addEventListener('click', note, true);
    });
    await swipe(page, from, { x: from.x + 120, y: from.y });
    await page.touchscreen.tap(3, 3);
    await expect(page.locator('body')).toHaveAttribute('data-clicked-at', '3');
  });
}

test('an injected script does not run', async ({ visitor }) => {
  const page = await visitor({ expectsErrors: true });
  await open(page, '/');
  const blocked = page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective));
        document.body.insertAdjacentHTML(
          'beforeend',
          '<img src="/none" onerror="document.title = 1">',
        );
      }),
  );
  expect(await blocked).toBe('script-src-attr');
});

test('a crash in a game shows the error screen, with a way out', async ({ visitor }) => {
  const page = await visitor({ expectsErrors: true });
  await page.addInitScript(() => {
    window.ResizeObserver = undefined;
  });
  await open(page, '/connect-four/local/play');
  await expect(page.getByRole('heading', { name: 'Tilt!' })).toBeVisible();
  await page.getByRole('link', { name: 'To the games' }).click();
  await expect(page.getByRole('heading', { name: 'Connect Four' })).toBeVisible();
});

test('the API page sends a request as its visitor', async ({ visitor }) => {
  const page = await visitor();
  await open(page, '/api/docs');
  await page.getByRole('link', { name: 'Connect Four', exact: true }).click();
  await page.getByText('Open a lobby').click();
  await expect(page.getByText('cannot_be_rated')).toBeVisible();

  await button(page, 'Execute').click();
  await expect(page.locator('.live-responses-table')).toContainText(/"gameCode": "\d{6}"/);
  await open(page, '/connect-four');
  await expect(page.getByRole('link', { name: 'Continue your online game' })).toBeVisible();
});

test('old addresses redirect, and unknown ones are 404 @no-browser', async ({
  server,
  request,
}) => {
  const get = (path) => request.get(server.url + path);
  expect((await get('/localMode')).url()).toBe(`${server.url}/connect-four/local`);
  expect((await get('/onlineMode')).url()).toBe(`${server.url}/connect-four/online`);
  expect((await get('/chess')).status()).toBe(404);
  expect((await (await get('/api/nothing/%E0%A4')).json()).error.code).toBe('not_found');
  expect((await request.post(`${server.url}/api/bare`)).status()).toBe(404);
});
