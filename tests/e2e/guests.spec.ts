import { callApi, freshName, signUp } from './support/account';
import { keysIn } from './support/browser-store';
import { discs, PLAIN, play, startForTwo } from './support/connect-four';
import { button, expect, open, setHidden, test } from './support/fixtures';

const SAVE = '/api/saves/connect-four/local';
const ARRIVAL_KEY = 'spielkiste.arrival';

const storedId = (page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('spielkiste.player'))?.id);

async function playerAfterReload(page) {
  const [reply] = await Promise.all([page.waitForResponse('**/api/guest'), page.reload()]);
  return (await reply.json()).player.id;
}

/**
 * Holds back a tab's next arrival. The function that this gives lets the server answer it as it was
 * sent, with the cookie of that moment: a request that merely continues gets the latest one.
 */
async function holdArrival(tab, server) {
  const held = new Promise((resolve) => tab.route('**/api/guest', resolve));
  // On a slow machine, the page would give up on the request.
  await tab.addInitScript(() => {
    AbortSignal.timeout = () => new AbortController().signal;
  });
  await tab.goto('/');
  const route = await held;
  const cookies = await tab.context().cookies();
  const headers = {
    'idempotency-key': route.request().headers()['idempotency-key'],
    cookie: cookies.map(({ name, value }) => `${name}=${value}`).join('; '),
  };
  return async () => {
    const reply = await fetch(`${server.url}/api/guest`, { method: 'POST', headers, body: '{}' });
    const [body, cookie] = [await reply.text(), reply.headers.get('set-cookie')];
    await route.fulfill({ body, headers: { 'set-cookie': cookie } });
    await tab.unroute('**/api/guest');
    await expect(tab.getByRole('link', { name: /^Profile: / })).toBeVisible();
    return JSON.parse(body).player.id;
  };
}

test('tabs that open together are one guest, who is the same on the next visit', async ({
  visitor,
  server,
}) => {
  const first = await visitor(PLAIN);
  const answerFirst = await holdArrival(first, server);
  const second = await first.context().newPage();
  await expect.poll(() => first.evaluate((key) => localStorage[key], ARRIVAL_KEY)).toBeTruthy();
  await open(second, '/');
  const id = await storedId(second);

  expect(await answerFirst()).toBe(id);
  expect(await playerAfterReload(first)).toBe(id);
});

test("a tab whose arrival fails does not part from another's that is under way", async ({
  visitor,
  server,
}) => {
  const slow = await visitor(PLAIN);
  const answerSlow = await holdArrival(slow, server);
  const second = await slow.context().newPage();
  await second.route(
    '**/api/guest',
    (route) => route.fulfill({ status: 429, json: { error: {} } }),
    { times: 1 },
  );
  await Promise.all([second.waitForResponse('**/api/guest'), second.goto('/')]);
  await open(second, '/');
  const id = await storedId(second);

  expect(await answerSlow()).toBe(id);
  expect(await playerAfterReload(second)).toBe(id);
});

test('where there are locks, tabs take turns, and need not see the same key', async ({
  visitor,
  server,
}) => {
  const first = await visitor({ ...PLAIN, baseURL: server.url });
  const answerFirst = await holdArrival(first, server);
  // Another process learns of a write to the storage only later.
  await first.evaluate((key) => localStorage.removeItem(key), ARRIVAL_KEY);
  const second = await first.context().newPage();
  const arrival = second.waitForResponse('**/api/guest').then((reply) => reply.json());
  await second.goto('/');
  const isWaiting = () => second.evaluate(async () => (await navigator.locks.query()).pending[0]);
  await expect.poll(async () => (await isWaiting()) ?? (await storedId(second))).toBeTruthy();

  const id = await answerFirst();
  expect((await arrival).player.id).toBe(id);
  expect(await playerAfterReload(second)).toBe(id);
});

/** Leaves a game of two discs in the browser alone, and the page on the hub. */
async function leaveUnsentGame(page) {
  await page.route(`**${SAVE}/**`, (route) => route.abort());
  await startForTwo(page);
  await play([page], [2, 4]);
  await open(page, '/profile/account');
}

const savesInBrowser = async (page, id) =>
  (await keysIn(page)).filter((key) => key.startsWith(`${id}/connect-four/0/outbox/`));

test("a removed guest's unsent game passes to the browser's next guest", async ({ visitor }) => {
  const page = await visitor(PLAIN);
  await leaveUnsentGame(page);
  const removed = await storedId(page);
  // Behind the page's back, as the clean-up does it.
  await callApi(page, '/api/account/delete', {});
  await page.unroute(`**${SAVE}/**`);

  await open(page, '/connect-four/local/play');
  await expect(discs(page)).toHaveCount(2);
  expect(await storedId(page)).not.toBe(removed);
  await expect.poll(async () => (await callApi(page, SAVE)).data?.state.moves).toEqual([2, 4]);
});

test("an account's unsent game passes to no guest", async ({ visitor }) => {
  const page = await visitor(PLAIN);
  await leaveUnsentGame(page);
  await signUp(page, freshName('Ada'));
  const accountId = await storedId(page);
  await button(page, 'Sign out').click();
  await expect(page.getByText('You play as a guest.')).toBeVisible();

  expect(await savesInBrowser(page, await storedId(page))).toEqual([]);
  expect(await savesInBrowser(page, accountId)).toHaveLength(1);
});

test('nor does that of a guest who deleted their data, even if the answer is lost', async ({
  visitor,
}) => {
  const page = await visitor(PLAIN);
  await leaveUnsentGame(page);
  const deleted = await storedId(page);
  await page.route('**/api/account/delete', (route) => route.abort());
  await button(page, 'Delete all my data').click();
  await button(page, 'Delete for good').click();
  await expect(page.getByText('cannot be reached')).toBeVisible();
  await page.unroute('**/api/account/delete');
  await callApi(page, '/api/account/delete', {});

  await open(page, '/');
  expect(await storedId(page)).not.toBe(deleted);
  expect(await savesInBrowser(page, await storedId(page))).toEqual([]);
});

test('a player whose storage is full is told so in the games, and keeps the game', async ({
  visitor,
}) => {
  const page = await visitor(PLAIN);
  await open(page, '/');
  await page.evaluate(async () => {
    let slot = 0;
    for (let length = 520_000; length >= 1; ) {
      const body = JSON.stringify({ revision: 0, data: { filler: 'x'.repeat(length) } });
      const path = `/api/saves/${slot % 2 ? 'match3' : 'autobattler'}/${slot++}`;
      const { ok } = await fetch(path, { method: 'PUT', body });
      length = ok ? length : Math.floor(length / 8);
    }
  });

  await startForTwo(page);
  await play([page], [2, 4]);
  await setHidden(page, true);
  await expect(page.getByText('Your storage on the site is full')).toBeVisible();
  await page.reload();
  await expect(discs(page)).toHaveCount(2);
  for (const path of ['/autobattler/new', '/match3']) {
    await open(page, path);
    await expect(page.getByText('Your storage of 50 MB is full.')).toBeVisible();
  }
});

test('an export that was cut short is not offered as a file', async ({ visitor }) => {
  const page = await visitor(PLAIN);
  await open(page, '/profile/account');
  await page.route('**/api/account/export', (route) =>
    route.fulfill({ body: '{"format":1,\n  "site": {\n  }' }),
  );
  await button(page, 'Download all my data').click();
  await expect(page.getByText('cannot be reached')).toBeVisible();
});
