import { readFileSync } from 'node:fs';
import { BLUEPRINT_IDS } from '../../lib/games/dungeon/content/blueprints';
import { callApi, confirm, toProfile } from './support/account';
import { purse, round, shopCards, startGame } from './support/autobattler';
import { column, discs, play, startForTwo } from './support/connect-four';
import { health } from './support/dungeon';
import { button, expect, expectAccessible, open, PHONE, test } from './support/fixtures';

const SOLO = '/api/saves/dungeon/solo';
const SMALL = { viewport: { width: 640, height: 400 }, reducedMotion: 'reduce' };

const released = JSON.parse(
  readFileSync('tests/upgrades/fixtures/save-dungeon-solo-1.json', 'utf8'),
);
const profile = { souls: 5000, blueprints: BLUEPRINT_IDS.slice(0, 3), extensions: 0 };
const RICH = { ...released, savedAt: 1, state: { ...released.state, profile } };

const keepsakes = (page) => page.getByRole('list', { name: 'What you keep' });
const soloOf = async (page) => (await callApi(page, SOLO)).data.state;

async function withSave(page, data) {
  await page.goto('/api/status');
  const { player } = await callApi(page, '/api/guest', {});
  await callApi(page, SOLO, { revision: 0, data }, 'PUT');
  return player;
}

/** The server gets each such request, and the page no answer. */
function loseAnswers(page, pattern) {
  return page.route(pattern, async (route) => {
    const request = route.request();
    const { cookie, 'idempotency-key': key } = await request.allHeaders();
    const url = request.url().replace('//spielkiste:', '//127.0.0.1:');
    const headers = { cookie, 'idempotency-key': key };
    expect((await fetch(url, { method: 'POST', headers, body: '{}' })).status).toBe(200);
    await route.abort();
  });
}

test('a run on a device that could not read the save costs nothing, and both runs stay', async ({
  visitor,
}) => {
  const page = await visitor(PHONE);
  await withSave(page, RICH);
  await page.route('**/api/saves/**', (route) => route.abort());
  // The quick start begins no run by itself while the save is unknown.
  await open(page, '/dungeon/play');
  await expect(page.getByText('Your saved progress could not be loaded.')).toBeVisible();
  await expect(keepsakes(page)).not.toContainText('50');
  await expectAccessible(page);
  await button(page, 'New run').click();
  await expect(health(page)).toBeVisible();
  await page.goto('/api/status');

  await page.unroute('**/api/saves/**');
  await open(page, '/dungeon');
  await expect(keepsakes(page)).toContainText('5000 Souls');
  await expect(page.getByText('You also played elsewhere.')).toBeVisible();
  await toProfile(page);
  await expect(page.getByText(/^Floor 5 · Easy · health/)).toBeVisible();
  await button(page, 'Swap').click();
  await loseAnswers(page, '**/swap');
  await button(page.getByRole('dialog'), 'Swap').click();
  await expect(page.getByRole('dialog')).toContainText('cannot be reached');
  await page.unroute('**/swap');
  await confirm(page, 'Swap');
  await expect(page.getByText(/^Camp · Easy · health/)).toBeVisible();
  expect(await soloOf(page)).toMatchObject({ profile, run: { depth: 5 } });
});

test('a save that arrives after the menu has opened is taken up', async ({ visitor }) => {
  const page = await visitor(SMALL);
  await withSave(page, RICH);
  let letThrough;
  const isLate = new Promise((resolve) => {
    letThrough = resolve;
  });
  await page.route(`**${SOLO}`, (route) => isLate.then(() => route.continue()));
  await open(page, '/dungeon');
  await expect(page.getByText('Your saved progress could not be loaded.')).toBeVisible();
  letThrough();
  await expect(keepsakes(page)).toContainText('5000 Souls');
  await expect(page.getByRole('button', { name: /^Continue.*Floor 5/ })).toBeVisible();
  await expect(page.getByText('could not be loaded')).toBeHidden();
});

test('a save of a newer format stays, and the page asks for a reload', async ({ visitor }) => {
  const page = await visitor(SMALL);
  const newer = { ...RICH, format: 99 };
  await withSave(page, newer);
  await open(page, '/dungeon');
  await expect(page.getByText('Your save is from a newer version')).toBeVisible();
  await button(page, 'New run').click();
  await expect(health(page)).toBeVisible();
  const refused = page.waitForResponse((reply) => reply.status() === 409);
  await page.goto('/dungeon');
  await refused;
  await expect(button(page, 'Reload')).toBeVisible();
  expect((await callApi(page, SOLO)).data).toEqual(newer);
  expect(await callApi(page, '/api/saves/dungeon')).toHaveLength(1);
});

test("the first release's unsent copy is merged from any page", async ({ visitor }) => {
  const page = await visitor(SMALL);
  const { id } = await withSave(page, RICH);
  const state = {
    ...RICH.state,
    run: null,
    profile: { ...profile, souls: 9, blueprints: [BLUEPRINT_IDS[3]] },
  };
  const copy = {
    revision: 0,
    isUploaded: false,
    resetCount: 0,
    data: { ...RICH, writer: 'old', state },
  };
  const key = `spielkiste.save.${id}.dungeon.solo`;
  await page.evaluate((entry) => localStorage.setItem(...entry), [key, JSON.stringify(copy)]);
  await open(page, '/');
  await expect.poll(async () => (await soloOf(page)).profile.blueprints).toHaveLength(4);
  expect(await soloOf(page)).toMatchObject({ profile: { souls: 5000 }, run: { depth: 5 } });
  expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBeNull();
});

test('a puzzle that was open meanwhile is added to those solved on another device', async ({
  visitor,
}) => {
  const { easy } = JSON.parse(readFileSync('lib/games/connect-four/content/puzzles.json', 'utf8'));
  const [start, solution] = easy[9].split(' ').map((moves) => [...moves].map((sign) => sign - 1));
  const [page, path] = [await visitor(SMALL), '/api/saves/connect-four/puzzles'];
  await Promise.all([
    page.waitForResponse('**/api/saves/connect-four'),
    open(page, '/connect-four/puzzles/10'),
  ]);
  const data = { format: 1, savedAt: 1, writer: 'another device', state: { solved: [3, 4, 5] } };
  await callApi(page, path, { revision: 0, data }, 'PUT');
  for (let step = 0; step < solution.length; step += 2) {
    await expect(discs(page)).toHaveCount(start.length + step);
    await column(page, solution[step]).click();
  }
  await expect
    .poll(async () => (await callApi(page, path)).data.state.solved)
    .toEqual([3, 4, 5, 10]);
});

test("the auto-battler's orders outlive a reload before their answers", async ({ visitor }) => {
  const page = await visitor({ reducedMotion: 'reduce' });
  await startGame(page);
  await page.route('**/action', () => undefined);
  await shopCards(page).first().click();
  await shopCards(page).first().click();
  await page.getByRole('button', { name: /^Keep this shop/ }).click();
  await expect(shopCards(page)).toHaveCount(3);
  const gold = await purse(page).getAttribute('aria-label');
  const address = page.url();
  await page.goto('/api/status');

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  await page.goto(address);
  await expect(round(page)).toHaveText('Round 1-1');
  await expect(shopCards(page)).toHaveCount(3);
  await expect(purse(page)).toHaveAccessibleName(gold);
  const game = await callApi(page, `/api${new URL(address).pathname}`);
  expect(game.shop_locked).toBe(true);
});

test('the last move before a tab closes is kept, however long IndexedDB takes', async ({
  visitor,
}) => {
  const page = await visitor(SMALL);
  await startForTwo(page);
  await page.context().route('**/changes/*', (route) => route.abort());
  // A transaction that never ends holds up every later one, until its page is gone.
  await page.evaluate(() => {
    indexedDB.open('spielkiste').onsuccess = ({ target }) => {
      const store = target.result.transaction('records', 'readwrite').objectStore('records');
      const hold = () => store.get('').addEventListener('success', hold);
      hold();
    };
  });
  await play([page], [2, 4, 6]);
  const next = await page.context().newPage();
  await page.close();
  await open(next, '/connect-four/local/play');
  await expect(discs(next)).toHaveCount(3);
});
