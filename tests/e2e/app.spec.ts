import { readFileSync } from 'node:fs';
import { FIRST_SAVE, soloSave } from '@/lib/games/dungeon/solo-save';
import { envelopeOf } from '@/lib/platform/saves/envelope';
import { callApi, freshName, link, PASSWORD } from './support/account';
import { column, discs, PLAIN, startForTwo } from './support/connect-four';
import { deploymentOf } from './support/deployment';
import { health } from './support/dungeon';
import { button, expect, expectAccessible, open, test } from './support/fixtures';
import * as raycaster from './support/raycaster';

// These open the site at 127.0.0.1, which is a secure context.
const APP = { ...PLAIN, serviceWorkers: 'allow' };
const LOCAL_ONLY = 'saved in this browser only';

const isInstalled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

const cachedPaths = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open((await caches.keys()).at(-1));
    return (await cache.keys()).map(({ url }) => new URL(url).pathname);
  });

test('after one visit to the hub the solo games play without the server, and sync later', async ({
  visitor,
  newServer,
}) => {
  const server = await newServer().start();
  const page = await visitor({ ...APP, baseURL: server.url });
  const account = { name: freshName('Ada'), password: PASSWORD };
  const second = await visitor({ ...PLAIN, baseURL: server.url });
  await open(second, '/');
  await callApi(second, '/api/account/sign-up', account);
  const state = { ...FIRST_SAVE, profile: { ...FIRST_SAVE.profile, souls: 5000 } };
  const data = envelopeOf(soloSave, { savedAt: 1, writer: 'elsewhere', state });
  await second.request.put('/api/saves/dungeon/solo', { data: { revision: 0, data } });

  await page.request.post('/api/account/sign-in', { data: account });
  // The last of what the hub fetches for the games.
  const fetched = page.waitForResponse('**/api/raycaster/history', { timeout: 0 });
  await open(page, '/');
  await isInstalled(page);
  await fetched;
  await server.stop();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.clearBrowserCache');

  await test.step('the hub, with its policy, fonts and pictures', async () => {
    const answer = await page.reload();
    const nonce = await page.evaluate(() => document.querySelector('script[nonce]').nonce);
    expect(answer.headers()['content-security-policy']).toContain(`'nonce-${nonce}'`);
    await page.waitForFunction(() => [...document.images].every((image) => image.naturalWidth));
    await page.evaluate(() => document.fonts.load('1em "Jersey 10"'));
    expect((await devTools.send('Page.getAppManifest')).data).toContain('standalone');
    const marked = page.locator('[data-game]', { hasText: 'Needs a connection' });
    await expect(marked).toHaveAttribute('data-game', 'autobattler');
  });

  await test.step('Connect Four against the bot with the repertoire, and its analysis', async () => {
    await page.goto('/connect-four/local/play?new=master');
    await column(page, 3).click();
    await expect(discs(page)).toHaveCount(2);
    await page.goto('/connect-four/analysis?moves=4455');
    await expect(button(page, 'Column 3, 6 free, wins in 2')).toBeVisible();
    await page.keyboard.press('Home');
    await expect(button(page, 'Column 3, 6 free, draws')).toBeVisible();
  });

  await test.step('a puzzle, reached by links', async () => {
    const { easy } = JSON.parse(
      readFileSync('lib/games/connect-four/content/puzzles.json', 'utf8'),
    );
    const [start, solution] = easy[1].split(' ');
    await page.goto('/connect-four');
    await page.getByRole('link', { name: /^Puzzles/ }).click();
    await expect(link(page, 'Puzzle 2')).toBeVisible();
    await expect(page.getByText('could not be loaded')).toBeHidden();
    await link(page, 'Puzzle 2').click();
    await column(page, solution[0] - 1).click();
    await expect(discs(page)).toHaveCount(start.length + 2);
    await column(page, solution[2] - 1).click();
    await expect(page.getByText('Solved!')).toBeVisible();
  });

  await test.step('the offline page, and from there Match-3 practice', async () => {
    await page.getByRole('link', { name: /^Profile/ }).click();
    await expect(page.getByRole('heading', { name: 'No connection' })).toBeVisible();
    await expect(page).toHaveURL('/profile');
    await expectAccessible(page);
    await page.getByRole('link', { name: /Practice/ }).click();
    await button(page, 'Practise').click();
    const moves = page.getByText(/^Moves \d+$/);
    const before = await moves.textContent();
    // Some swap in the first rows makes a match.
    const cells = page.locator('fieldset[aria-busy=false] button');
    for (let cell = 0; (await moves.textContent()) === before; cell++) {
      await cells.nth(cell).focus();
      await page.keyboard.press('Space');
      await page.keyboard.press(cell % 2 ? 'ArrowRight' : 'ArrowDown');
    }
  });

  await test.step('the raycaster', async () => {
    await page.goto('/raycaster?new');
    await expect(raycaster.reading(page, /^Health/)).toBeVisible();
    await raycaster.keyboardHands(page).turn(() => raycaster.playFor(page, 0.3));
    await raycaster.pause(page);
    await expect(page.getByText(LOCAL_ONLY)).toBeVisible();
  });

  await test.step('the dungeon', async () => {
    await page.goto('/dungeon');
    await expect(page.getByText('5000 Souls')).toBeVisible();
    await page.getByRole('radio', { name: 'Hellish' }).check();
    await button(page, 'New run').click();
    await expect(health(page)).toBeVisible();
    await page.keyboard.press('KeyD', { delay: 200 });
    await page.keyboard.press('KeyP');
    await button(page, 'Save and go to the menu').click();
    await page.reload();
    await expect(button(page, 'Continue: Camp, Hellish')).toBeVisible();
  });

  await server.start();
  // The hub sends what every game has left.
  await open(page, '/');
  for (const slot of ['connect-four/puzzles', 'connect-four/local', 'raycaster/current']) {
    await expect.poll(() => callApi(second, `/api/saves/${slot}`), slot).toHaveProperty('data');
  }
  await expect
    .poll(async () => (await callApi(second, '/api/saves/dungeon/solo')).data.state)
    .toMatchObject({ profile: { souls: 5000 }, difficulty: 'hellish' });
  await open(second, '/connect-four/puzzles');
  await expect(link(second, 'Puzzle 2, solved')).toBeVisible();
  await open(second, '/connect-four/local/play');
  await expect(discs(second)).toHaveCount(2);
  await open(second, '/raycaster');
  await expect(second.getByRole('button', { name: /^Continue/ })).toBeVisible();
  await open(second, '/dungeon');
  await expect(button(second, 'Continue: Camp, Hellish')).toBeVisible();

  await open(page, '/profile');
  const paths = await cachedPaths(page);
  expect(paths).toContain('/connect-four/repertoire.txt');
  expect(paths).toContain('/connect-four/book.bin');
  expect(paths.filter((path) => /^\/(api|admin|profile)/.test(path))).toEqual([]);
});

test('an update leaves a running game its page and its scripts, and asks afterwards', async ({
  visitor,
  server,
}) => {
  const site = await deploymentOf(server);
  const page = await visitor({ ...APP, baseURL: site.url });
  const builds = () => page.evaluate(async () => (await caches.keys()).join());
  const update = (build) => {
    site.deploy(build);
    return page.evaluate(async () => {
      (await navigator.serviceWorker.ready).update();
      await new Promise((resolve) => {
        navigator.serviceWorker.oncontrollerchange = resolve;
      });
    });
  };
  await startForTwo(page);
  await isInstalled(page);
  await page.evaluate('window.isSamePage = true');

  await update('second');
  const answered = page.waitForResponse('**/api/saves/**');
  await column(page, 3).click();
  await answered;
  await column(page, 3).click();
  await expect(discs(page)).toHaveCount(2);
  const notice = page.getByText('A new version is ready.');
  await expect(notice).toBeHidden();

  await page.keyboard.press('Escape');
  await expect(notice).toBeVisible();
  await button(page, 'Resume').click();
  await expect(notice).toBeHidden();

  // The analysis and its worker have scripts that this page has not loaded yet.
  await update('third');
  await page.evaluate(() => window.next.router.push('/connect-four/analysis?moves=4455'));
  await expect(button(page, 'Column 3, 6 free, wins in 2')).toBeVisible();
  expect(await page.evaluate('window.isSamePage')).toBe(true);
  await expect.poll(builds).toBe(`spielkiste.build.${site.first},spielkiste.build.third`);
  await expectAccessible(page);

  await test.step('the copies follow a change of language', async () => {
    await button(page, 'Later').click();
    await button(page, 'Settings').click();
    await page.getByRole('radio', { name: 'Deutsch' }).click();
    const copy = () =>
      page.evaluate(async () => {
        const options = { cacheName: 'spielkiste.build.third', ignoreVary: true };
        return (await caches.match('/offline', options)).text();
      });
    await expect.poll(copy).toContain('<html lang="de"');
  });
  site.close();
});
