import { describe, expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '@/lib/platform/time';
import { collect } from '../../support/realtime';
import { account, Client, guest, outcomesOf, serveSite, skipTime, times } from '../../support/site';
import { sql } from './playing';

const site = serveSite();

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
    const expected = {
      id: phone.player.id,
      name: 'Zoë Weiß',
      isGuest: false,
      isAdmin: false,
      hasChosenName: true,
      resetCount: 0,
      resets: {},
      ban: null,
    };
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

describe('looking after an account', () => {
  const isSignedIn = async (client) => (await client.get('/api/friends')).status === 200;

  test.each(['Ἀθηνᾶ', 'Наташа', '小林', 'ليلى', 'मीरा'])('%s is a name', async (name) => {
    expect((await account(name)).player.name).toBe(name);
    expect((await signIn(new Client(), name.toUpperCase())).status).toBe(200);
  });

  test.each([
    ['Paco', 'Расо'], // all Cyrillic
    ['Nora', 'Νοra'], // Greek Nu and omicron
    ['Оскар', 'Ocкap'], // Latin letters in a Cyrillic name
    ['Сосо', 'Coco'],
    ['Zoë (1.)', 'Zoё (1.)'],
  ])('beside the account %s, nobody can sign up as or rename to %s', async (name, alike) => {
    await account(name);
    const [visitor, other] = [await guest(), await account(`Not ${name}`)];
    const rename = (who) => who.post('/api/account/name', { name: alike });
    const replies = [await signUp(visitor, alike), await rename(visitor), await rename(other)];
    expect(outcomesOf(replies)).toEqual(Array(3).fill('409 name_taken'));
  });

  test('no look-alike of admin is free, but names that differ to the eye are', async () => {
    await account('Pia');
    expect((await signUp(await guest(), 'Аdmіn')).outcome).toBe('409 name_taken');
    for (const name of ['Пиа', 'Pía', 'P.a', 'Pia|x', '.*', '[\\', 'Pi']) {
      expect((await signUp(await guest(), name)).outcome, name).toBe('200');
    }
  });

  test('stored accounts that look alike both sign in, and may change their letter case', async () => {
    const [, { player }] = [await account('Max'), await account('Second Max')];
    await sql(`update players set name = 'Мах', username = 'мах' where id = '${player.id}'`);
    for (const name of ['Max', 'Мах']) {
      const client = new Client();
      expect((await signIn(client, name)).body.player.name).toBe(name);
      const renamed = await client.post('/api/account/name', { name: name.toUpperCase() });
      expect(renamed.outcome).toBe('200');
    }
  });

  test('a new name is the one to sign in with, and frees the old one', async () => {
    const [client, visitor] = [await account('Before'), await guest()];
    const rename = (who, name) => who.post('/api/account/name', { name });
    expect((await rename(client, ' After ')).body.player.name).toBe('After');
    expect((await rename(client, 'AFTER')).status).toBe(200);
    expect((await signIn(new Client(), 'after')).body.player.name).toBe('AFTER');
    expect(outcomesOf([await rename(visitor, 'after'), await rename(client, 'Ａdmin')])).toEqual([
      '409 name_taken',
      '409 name_taken',
    ]);
    expect((await rename(visitor, 'Before')).body.player).toMatchObject({
      name: 'Before',
      isGuest: true,
    });
  });

  test('a guest has chosen a name once they have sent one, even the one they were given', async () => {
    const client = await guest();
    const rename = (name) => client.post('/api/account/name', { name });
    const hasChosen = async () => (await client.post('/api/guest')).body.player.hasChosenName;
    expect((await rename('admin')).status).toBe(409);
    expect(await hasChosen()).toBe(false);
    expect((await rename(client.player.name)).body.player.hasChosenName).toBe(true);
    expect(await hasChosen()).toBe(true);
  });

  test('a new password ends the other sessions and the old code, and may be sent twice', async () => {
    const [phone, laptop] = [await account('Careful'), new Client()];
    await signIn(laptop, 'Careful');
    const change = (current, headers) =>
      phone.post('/api/account/password', { current, password: 'a new one' }, headers);
    expect((await change('wrong')).outcome).toBe('403 wrong_password');

    const key = { 'idempotency-key': 'change' };
    const { body } = await change(password, key);
    expect((await change(password, key)).body).toEqual(body);
    expect([await isSignedIn(phone), await isSignedIn(laptop)]).toEqual([true, false]);
    expect((await signIn(laptop, 'Careful')).status).toBe(401);
    expect((await signIn(laptop, 'Careful', 'a new one')).status).toBe(200);
    const withOldCode = { name: 'Careful', code: phone.recoveryCode, password };
    expect((await laptop.post('/api/account/recover', withOldCode)).status).toBe(401);

    await laptop.post('/api/account/sign-out', { everywhere: true });
    expect(await isSignedIn(phone)).toBe(false);
  });

  test('the recovery code works once, however it is typed, and guessing it is limited', async () => {
    const lost = await account('Forgetful');
    expect(lost.recoveryCode).toMatch(/^\w{4}(-\w{4}){4}$/);
    expect((await signUp(lost, 'Forgetful')).body.recoveryCode).toBe(lost.recoveryCode);
    const client = new Client();
    const recover = (code, headers) =>
      client.post(
        '/api/account/recover',
        { name: 'forgetful', code, password: 'a new one' },
        headers,
      );
    const typed = ` ${lost.recoveryCode.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'O').replaceAll('1', 'l')} `;

    const key = { 'idempotency-key': 'recover' };
    const { body } = await recover(typed, key);
    expect(body.player).toEqual(lost.player);
    expect((await recover(typed, key)).body.recoveryCode).toBe(body.recoveryCode);
    expect([await isSignedIn(client), await isSignedIn(lost)]).toEqual([true, false]);
    expect(outcomesOf(await times(10, () => recover(typed)))).toEqual(
      Array(10).fill('401 wrong_recovery_code'),
    );
    expect((await recover(body.recoveryCode)).outcome).toBe('429 too_many_guesses');
  });
});

describe('friends', () => {
  const path = '/connect-four/live';
  const ask = (from, to) => from.post('/api/friends', { id: to.player.id });
  const contactsOf = async (client) => (await client.get('/api/friends')).body;
  const statusesOf = (...clients) =>
    Promise.all(
      clients.map(async (client) =>
        (await contactsOf(client)).contacts.map(({ status }) => status).join(),
      ),
    );
  const invite = (from, to, page = path) =>
    from.post(`/api/friends/${to.player.id}/invitation`, { path: page });

  test('are asked by name or id, accept, and part', async () => {
    const [one, other] = [await guest(), await account('Jürgen')];
    expect((await one.post('/api/friends', { name: ' JU\u0308RGEN' })).status).toBe(200);
    expect(await statusesOf(one, other)).toEqual(['outgoing', 'incoming']);
    expect((await invite(one, other)).outcome).toBe('403 not_friends');
    expect((await other.post('/api/guest')).body.hasFriends).toBe(true);

    await ask(other, one);
    expect(await statusesOf(one, other)).toEqual(['friend', 'friend']);
    await other.send('DELETE', `/api/friends/${one.player.id}`);
    expect(await statusesOf(one, other)).toEqual(['', '']);
    expect((await ask(one, one)).outcome).toBe('400 not_yourself');
    expect((await other.post('/api/friends', { name: one.player.name })).outcome).toBe(
      '404 unknown_player',
    );
  });

  test('an invitation arrives live, on a channel that only its player may hear, and lapses', async () => {
    const [one, other] = await times(2, () => guest());
    await Promise.all([ask(one, other), ask(other, one)]);
    const tokenFor = (client) =>
      client.get(`/api/realtime/token?game=player&id=${other.player.id}`);
    expect((await tokenFor(one)).status).toBe(404);
    const { token, channel } = (await tokenFor(other)).body;
    const events = await collect(site.relay.connect({ token }).channels.get(channel));

    for (const elsewhere of [
      '//evil.example/x',
      '/dungeon/../admin',
      'https://evil.example',
      '/admin/players',
    ]) {
      expect((await invite(one, other, elsewhere)).status).toBe(400);
    }
    await invite(one, other);
    await expect.poll(() => events.length).toBe(1);
    expect((await contactsOf(other)).invitations).toMatchObject([
      { from: { id: one.player.id }, path },
    ]);
    skipTime(HOUR + 1);
    expect((await contactsOf(other)).invitations).toEqual([]);
  });

  test('a block stops requests and invitations, does not show, and only its owner lifts it', async () => {
    const [pest, victim] = await times(2, () => guest());
    await Promise.all([ask(pest, victim), ask(victim, pest)]);
    await invite(pest, victim);
    await victim.post(`/api/friends/${pest.player.id}/block`);
    await pest.send('DELETE', `/api/friends/${victim.player.id}`);
    await ask(pest, victim);

    expect(await statusesOf(pest, victim)).toEqual(['outgoing', 'blocked']);
    expect((await invite(pest, victim)).status).toBe(403);
    expect((await contactsOf(victim)).invitations).toEqual([]);
  });

  test("a guest's friends, blocks and link move into the account", async () => {
    const [visitor, friend, pest, newcomer] = await times(4, () => guest());
    const owner = await account('Sociable');
    await Promise.all([
      ask(visitor, friend),
      ask(friend, visitor),
      ask(visitor, owner),
      ask(owner, pest),
    ]);
    await visitor.post(`/api/friends/${pest.player.id}/block`);
    await signIn(visitor, 'Sociable');
    await ask(newcomer, visitor);

    const { contacts } = await contactsOf(owner);
    expect(Object.fromEntries(contacts.map(({ id, status }) => [id, status]))).toEqual({
      [friend.player.id]: 'friend',
      [pest.player.id]: 'blocked',
      [newcomer.player.id]: 'incoming',
    });
  });
});
