import { beforeEach, expect, test } from 'vitest';
import { takesNoGuests } from '@/lib/platform/players/admin-name';
import { DAY } from '@/lib/platform/time';
import { ADMIN_PASSWORD, account, admin, Client, serveSite } from '../../support/site';
import { save, saved, signIn } from './playing';

serveSite();

let boss;
beforeEach(async () => {
  boss ??= await admin();
});

/** Keeps all cookies, where a `Client` keeps the session's alone. */
class Browser extends Client {
  jar = new Map();

  async send(method, path, body) {
    const reply = await super.send(method, path, body, {
      cookie: [...this.jar.values()].join('; '),
    });
    for (const [cookie] of reply.headers.getSetCookie().map((line) => line.split(';'))) {
      this.jar.set(cookie.split('=')[0], cookie);
    }
    return reply;
  }

  async arrive() {
    this.player = (await this.post('/api/guest')).body.player;
    return this.player;
  }
}

const ban = ({ player }) =>
  boss.post(`/api/admin/players/${player.id}/ban`, { reason: 'Rude', until: Date.now() + DAY });

test.each([
  [
    'to a banned account',
    async () => {
      await ban(await account('Banned'));
      return ['Banned'];
    },
  ],
  [
    'as a banned guest',
    async (browser) => {
      await Promise.all([account('Fine'), ban(browser)]);
      return ['Fine'];
    },
  ],
  ['as admin', async () => ['admin', ADMIN_PASSWORD]],
])('after signing in %s, the guest comes back on signing out', async (_, prepare) => {
  const browser = new Browser();
  const { id } = await browser.arrive();
  await save(browser, 'dungeon/kept', { souls: 5 });

  const { body } = await signIn(browser, ...(await prepare(browser)));
  expect(body.mergedGuestId).toBeNull();
  expect((await browser.arrive()).id).toBe(body.player.id);
  expect((await boss.get('/api/saves/dungeon')).body).toEqual([]);

  await browser.post('/api/account/sign-out');
  expect((await browser.arrive()).id).toBe(id);
  await boss.send('DELETE', `/api/admin/players/${id}/ban`);
  expect(await saved(browser, 'dungeon/kept')).toEqual({ souls: 5 });
});

test('the profile can tell from the player alone which accounts leave a guest waiting', async () => {
  await ban(await account('Barred'));
  await account('Open');
  const seen = [];
  for (const credentials of [['admin', ADMIN_PASSWORD], ['Barred'], ['Open']]) {
    const browser = new Browser();
    await browser.arrive();
    const { body } = await signIn(browser, ...credentials);
    seen.push([takesNoGuests(await browser.arrive()), body.mergedGuestId === null]);
  }
  expect(seen).toEqual([
    [true, true],
    [true, true],
    [false, false],
  ]);
});

test('the guest waits through a second sign-in, is back when that session ends elsewhere, and only once', async () => {
  const browser = new Browser();
  const { id } = await browser.arrive();
  const owner = await account('Second');
  await signIn(browser, 'admin', ADMIN_PASSWORD);
  await signIn(browser, 'Second');
  await owner.post('/api/account/sign-out', { everywhere: true });
  expect((await browser.arrive()).id).toBe(id);

  await browser.post('/api/account/sign-out');
  expect((await browser.arrive()).id).not.toBe(id);
});

test('an account that was signed in does not come back', async () => {
  const browser = new Browser();
  const { player } = await account('First');
  await signIn(browser, 'First');
  await signIn(browser, 'admin', ADMIN_PASSWORD);
  await browser.post('/api/account/sign-out');
  expect((await browser.arrive()).id).not.toBe(player.id);
});
