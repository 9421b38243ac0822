import { expect, test } from 'vitest';
import { account, Client, outcomesOf, PASSWORD, serveSite, times } from '../../support/site';

serveSite();

const ADMIN = ['admin', 'only for tests'];
const LOCKED = '429 too_many_guesses';

/** Keeps every cookie, not only the session's. */
class Browser extends Client {
  jar = new Map();

  async send(method, path, body, headers = {}) {
    const cookie = [...this.jar.values()].join('; ');
    const reply = await super.send(method, path, body, { cookie, ...headers });
    for (const [pair] of reply.headers.getSetCookie().map((line) => line.split(';'))) {
      this.jar.set(pair.split('=')[0], pair);
    }
    return reply;
  }

  async signIn(name, password = PASSWORD) {
    return (await this.post('/api/account/sign-in', { name, password })).outcome;
  }

  async signUp(name) {
    await this.post('/api/guest');
    return (await this.post('/api/account/sign-up', { name, password: PASSWORD })).body;
  }

  signOut() {
    return this.post('/api/account/sign-out');
  }
}

/** Wrong recovery codes count like wrong passwords, and need no slow hash. */
function guess(client, name) {
  return client.post('/api/account/recover', { name, code: 'wrong', password: PASSWORD });
}

test("behind one address, a stranger's 100 guesses lock out no device that was signed in", async () => {
  const [admin, signedUp, signedIn, recovered, earlier, stranger] = Array.from(
    { length: 6 },
    () => new Browser('192.0.2.1'),
  );
  await admin.signIn(...ADMIN);
  const { recoveryCode: code } = await signedUp.signUp('Ada');
  await signedUp.signOut();
  await recovered.post('/api/account/recover', { name: 'Ada', code, password: PASSWORD });
  await signedIn.signIn('Ada');
  // It has a session from before there were device cookies, and opens any page.
  earlier.jar.set('spielkiste_session', (await account('Bo')).cookie);
  await earlier.post('/api/guest');
  await Promise.all([admin, signedIn, recovered, earlier].map((each) => each.signOut()));

  await times(100, (index) => guess(stranger, `name ${index}`));

  expect(await stranger.signIn(...ADMIN)).toBe(LOCKED);
  expect(await admin.signIn(...ADMIN)).toBe('200');
  for (const browser of [signedUp, signedIn, recovered]) {
    expect(await browser.signIn(' ADA ')).toBe('200');
  }
  expect(await earlier.signIn('Bo')).toBe('200');
  expect(await signedIn.signIn('Bo')).toBe(LOCKED);
});

test("nor do many strangers' guesses at its name, also after a change of name", async () => {
  const owner = new Browser();
  await owner.signUp('Before');
  await owner.post('/api/account/name', { name: 'Cy' });
  await owner.signOut();
  await times(50, () => guess(new Client(), 'Cy'));
  expect([await new Browser().signIn('Cy'), await owner.signIn('Cy')]).toEqual([LOCKED, '200']);
});

test("a device has ten guesses, which are not another's, and collecting devices ends at 100", async () => {
  const [first, second] = [new Browser(), new Browser()];
  await first.signUp('Di');
  await second.signIn('Di');
  const outcomes = outcomesOf(await times(12, () => guess(first, 'Di')));
  expect(outcomes).toEqual([...Array(10).fill('401 wrong_recovery_code'), LOCKED, LOCKED]);
  expect([await first.signIn('Di'), await second.signIn('Di')]).toEqual([LOCKED, '200']);

  const replies = await times(10, async () => {
    const collected = new Browser();
    collected.jar.set('spielkiste_session', second.jar.get('spielkiste_session'));
    await collected.post('/api/guest');
    return times(10, () => guess(collected, 'Di'));
  });
  expect(replies.flat().filter(({ status }) => status === 401)).toHaveLength(90);
});

test('one cookie serves several accounts, names none, and is worthless once altered', async () => {
  const shared = new Browser();
  const { player } = await shared.signUp('Ed');
  await shared.signOut();
  await shared.signUp('Flo');
  await shared.signOut();
  const cookie = shared.jar.get('spielkiste_device');
  expect(cookie).not.toContain(player.id);
  expect((await shared.get('/api/friends')).status).toBe(401);

  await times(50, () => guess(new Client(), 'Ed'));
  const altered = new Browser();
  altered.jar.set('spielkiste_device', cookie.replace('.', '.extra.'));
  expect([await altered.signIn('Ed'), await shared.signIn('Ed')]).toEqual([LOCKED, '200']);
});

test('a guest gets no device cookie; behind TLS it is Secure, and follows the session cookie', async () => {
  const browser = new Browser();
  expect((await browser.post('/api/guest')).headers.getSetCookie()).toHaveLength(1);
  await browser.signUp('Gus');
  const { headers } = await browser.post('/api/guest', {}, { 'x-forwarded-proto': 'https' });
  expect(headers.getSetCookie()).toEqual([
    expect.stringMatching(/^spielkiste_session=/),
    expect.stringMatching(/^spielkiste_device=.*; HttpOnly; Secure/),
  ]);
});
