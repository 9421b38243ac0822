import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '@/lib/platform/time';
import { Client, guest, outcomesOf, serveSite, skipTime, times } from '../../support/site';

serveSite();

const password = 'correct horse';
const signUp = (client, name) => client.post('/api/account/sign-up', { name, password });
const signIn = (client, name, tried = password) =>
  client.post('/api/account/sign-in', { name, password: tried });

describe('guests', () => {
  test('get a name and a cookie, and stay the same for as long as they keep visiting', async () => {
    const client = await guest();
    expect(client.player).toMatchObject({
      name: expect.stringMatching(/^\w+ \w+$/),
      isGuest: true,
    });
    for (let visit = 0; visit < 2; visit++) {
      skipTime(300 * DAY);
      expect((await client.post('/api/guest')).body.player).toEqual(client.player);
    }
  });

  test('the cookie is hidden from scripts, and Secure only over HTTPS', async () => {
    const cookieFor = async (headers) =>
      (await new Client().post('/api/guest', {}, headers)).headers.get('set-cookie');
    expect(await cookieFor({})).toMatch(/; HttpOnly; SameSite=Lax$/);
    expect(await cookieFor({ 'x-forwarded-proto': 'https' })).toContain('; Secure');
  });

  test('one key makes one guest, but is no way in from elsewhere or later', async () => {
    const key = { 'idempotency-key': 'first-visit' };
    const arrive = (address) => new Client(address).post('/api/guest', {}, key);
    const ids = (await times(4, () => arrive('192.0.2.1'))).map(({ body }) => body.player.id);

    expect(new Set(ids).size).toBe(1);
    expect((await arrive('192.0.2.2')).body.player.id).not.toBe(ids[0]);
    skipTime(11 * MINUTE);
    expect((await arrive('192.0.2.1')).outcome).toBe('409 idempotency_key_reused');
  });
});

describe('accounts', () => {
  test('a guest signs up, keeps id and saves, and finds them on another device', async () => {
    const phone = await guest();
    await phone.send('PUT', '/api/saves/dungeon/run', { revision: 0, data: { depth: 3 } });
    const expected = { id: phone.player.id, name: 'Zoë Weiß', isGuest: false, resetCount: 0 };
    expect((await signUp(phone, ' Zoë Weiß ')).body.player).toEqual(expected);

    const laptop = new Client();
    expect((await signIn(laptop, 'ZOE\u0308  WEISS')).body.player).toEqual(expected);
    expect((await laptop.get('/api/saves/dungeon/run')).body.data).toEqual({ depth: 3 });

    const { cookie } = laptop;
    await laptop.post('/api/account/sign-out');
    expect((await laptop.get('/api/saves/dungeon', { cookie })).status).toBe(401);
    expect((await phone.get('/api/saves/dungeon')).status).toBe(200);
  });

  test('a name goes to one of those who ask at once, and the others stay guests', async () => {
    const clients = await times(3, () => guest());
    const replies = await Promise.all(clients.map((client) => signUp(client, 'Wanted')));
    expect(outcomesOf(replies)).toEqual(['200', '409 name_taken', '409 name_taken']);

    const players = await Promise.all(clients.map((client) => client.post('/api/guest')));
    expect(players.filter(({ body }) => body.player.isGuest)).toHaveLength(2);
  });

  test('repeating a sign-up is fine, but it cannot change name or password', async () => {
    const client = await guest();
    expect(outcomesOf(await times(2, () => signUp(client, 'Twice')))).toEqual(['200', '200']);
    expect((await signUp(client, 'Other')).outcome).toBe('409 already_signed_up');
    const changed = await client.post('/api/account/sign-up', {
      name: 'Twice',
      password: 'another one',
    });
    expect(changed.outcome).toBe('409 already_signed_up');
  });

  test('the name "admin" is reserved, and a short password is refused', async () => {
    const client = await guest();
    expect((await signUp(client, ' ADMIN')).outcome).toBe('409 name_taken');
    const short = await client.post('/api/account/sign-up', { name: 'Brief', password: '1234567' });
    expect(short.outcome).toBe('400 invalid_password');
  });

  test('an unknown name and a wrong password answer alike', async () => {
    await signUp(await guest(), 'Known');
    const replies = [
      await signIn(new Client(), 'Unknown'),
      await signIn(new Client(), 'Known', 'wrong'),
      await signIn(new Client(), 'Known', ''),
      await signIn(new Client(), 'Known', 'x'.repeat(5000)),
    ];
    expect(new Set(outcomesOf(replies))).toEqual(new Set(['401 wrong_credentials']));
  });

  test('guessing a password is stopped after ten tries, without locking its owner out', async () => {
    await signUp(await guest(), 'Target');
    const guesser = new Client();
    const replies = await times(14, (index) => signIn(guesser, 'Target', `guess ${index}`));

    expect(replies.filter(({ status }) => status === 401)).toHaveLength(10);
    expect((await signIn(guesser, 'Target')).outcome).toBe('429 too_many_guesses');
    expect((await signIn(new Client(), 'Target')).status).toBe(200);
  });
});
