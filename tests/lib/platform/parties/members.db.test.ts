import { describe, expect, test } from 'vitest';
import { ANSWER_TIME, SILENCE } from '@/lib/platform/parties/terms';
import { DAY, MINUTE } from '@/lib/platform/time';
import {
  admin,
  guest,
  outcomesOf,
  restartAfter,
  serveSite,
  skipTime,
  takeDown,
  times,
} from '@/tests/support/site';
import { gather, overhear } from './support';

const site = serveSite();
const idsOf = (clients) => clients.map(({ player }) => player.id);
const join = (client, code) => client.post('/api/parties/join', { code });

describe('joining', () => {
  test('20 joins at once fill exactly 16 seats', async () => {
    const { code, read } = await gather(1);
    const guests = await times(20, () => guest());
    const replies = await Promise.all(guests.map((each) => join(each, code)));

    expect(outcomesOf(replies)).toEqual([
      ...Array(15).fill('200'),
      ...Array(5).fill('409 party_full'),
    ]);
    expect((await read()).members).toHaveLength(16);
  });

  test('a member may join again, even twice at once and with spaces in the code', async () => {
    const { code, read } = await gather(1);
    const friend = await guest();
    const spaced = `${code.slice(0, 3)} - ${code.slice(3)}`;

    expect(outcomesOf(await times(3, () => join(friend, spaced)))).toEqual(['200', '200', '200']);
    expect((await read()).members).toHaveLength(2);
  });

  test('looking at a code takes no seat, and a stranger reads nothing of the party', async () => {
    const { id, code, path, host, read } = await gather(2);
    const stranger = await guest();

    expect((await stranger.get(`/api/parties/codes/${code}`)).body).toEqual({
      id,
      isMember: false,
      isFull: false,
      hostName: host.player.name,
      memberCount: 2,
    });
    expect((await stranger.get(`${path}/screen`)).body.members).toHaveLength(2);
    expect((await read()).members).toHaveLength(2);
    for (const reply of [
      await stranger.get(path),
      await stranger.get(`${path}/chat`),
      await stranger.post(`${path}/chat`, { text: 'Hi' }),
      await stranger.post(`${path}/emotes`, { emote: 'wow' }),
      await stranger.post(`${path}/rounds`, { game: 'match3' }),
      await stranger.post(`${path}/leave`),
    ]) {
      expect(reply.outcome).toBe('404 unknown_party');
    }
  });

  test('a repeated request opens one party', async () => {
    const host = await guest();
    const replies = await times(3, () => host.post('/api/parties', {}, { 'idempotency-key': 'a' }));
    expect(new Set(replies.map(({ body }) => body.partyId)).size).toBe(1);
  });

  test('a locked party admits its members only', async () => {
    const { code, path, host, members } = await gather(2);
    const late = await guest();

    expect((await members[1].post(`${path}/settings`, { isLocked: true })).status).toBe(403);
    await host.post(`${path}/settings`, { isLocked: true });
    expect((await join(late, code)).outcome).toBe('409 party_locked');
    expect((await late.get(`/api/parties/codes/${code}`)).body.id).toBeNull();
    expect((await join(members[1], code)).outcome).toBe('200');
    await host.post(`${path}/settings`, { isLocked: false });
    expect((await join(late, code)).outcome).toBe('200');
  });

  test('a removed member has no way back in', async () => {
    const { id, code, path, host, members } = await gather(2);
    const [, pest] = members;

    expect((await pest.post(`${path}/members/${host.player.id}/remove`)).status).toBe(403);
    await host.post(`${path}/members/${pest.player.id}/remove`);
    expect((await join(pest, code)).outcome).toBe('403 removed_from_party');
    for (const address of [path, `${path}/screen`, `/api/realtime/token?game=party&id=${id}`]) {
      expect((await pest.get(address)).status).toBe(404);
    }
  });

  test('a player whom any member has blocked is told of no party', async () => {
    const { code, path, members } = await gather(2);
    const blocked = await guest();
    await members[1].post(`/api/friends/${blocked.player.id}/block`);

    for (const address of [`/api/parties/codes/${code}`, `/api/codes/${code}`]) {
      expect((await blocked.get(address)).outcome).toBe('404 unknown_code');
    }
    expect((await join(blocked, code)).outcome).toBe('404 unknown_code');
    expect((await blocked.get(`${path}/screen`)).status).toBe(404);
  });

  test('a player who has blocked any member is told so', async () => {
    const { code, members } = await gather(2);
    const blocker = await guest();
    await blocker.post(`/api/friends/${members[1].player.id}/block`);

    for (const address of [`/api/parties/codes/${code}`, `/api/codes/${code}`]) {
      expect((await blocker.get(address)).outcome).toBe('404 blocked_by_you');
    }
    expect((await join(blocker, code)).outcome).toBe('404 blocked_by_you');
  });

  test('a party lasts a day', async () => {
    const { code, path, host } = await gather(1);
    skipTime(DAY - MINUTE);
    expect((await host.get('/api/resume')).body).toEqual([
      { game: 'party', href: `/party/${code}` },
    ]);
    skipTime(MINUTE);
    expect((await host.get(path)).status).toBe(404);
    expect((await join(host, code)).outcome).toBe('404 unknown_code');
    expect((await host.get('/api/resume')).body).toEqual([]);
  });
});

test('namesakes are numbered by their arrival, in the party and in its games', async () => {
  const { path, members, read, start } = await gather(2);
  const name = 'Alexandra Wunderlich Wxy';
  for (const member of members) {
    expect((await member.post('/api/account/name', { name })).status).toBe(200);
  }
  const names = [name, `${name} (2)`];
  const namesIn = (rows) => rows.map((row) => row.name).sort();
  await members[1].post(`${path}/chat`, { text: 'Hello' });
  expect((await read()).members.map((member) => member.name)).toEqual(names);
  expect(namesIn((await members[0].get(`${path}/chat`)).body.messages)).toEqual([names[1]]);

  const { matchId, standings } = await start('connect-four');
  const game = await members[0].get(`/api/connect-four/games/${matchId}`);
  expect([namesIn(standings), namesIn(game.body.players)]).toEqual([names, names]);
  await members[0].post(`${path}/end-round`, {});
  const dive = await members[0].get(`/api/dungeon/dives/${(await start('dungeon')).matchId}`);
  expect(dive.body.partner.name).toBe(names[1]);
  await members[0].post(`${path}/end-round`, {});
  const [{ data }] = (await start('autobattler')).boards;
  expect(namesIn(data.seats.filter(({ player_id }) => player_id))).toEqual(names);
});

describe('the code box', () => {
  test('finds a party, a lobby and a room', async () => {
    const { code, host } = await gather(1);
    const lobby = { playerName: 'Ada', fieldSize: { x: 7, y: 6 } };
    const { gameCode } = (await host.post('/api/connect-four/games', lobby)).body;
    const room = (await host.post('/api/dungeon/rooms', { difficulty: 'easy', pvp: false })).body;
    const friend = await guest();

    for (const [typed, game, href] of [
      [code, 'party', `/party/${code}`],
      [gameCode, 'connect-four', `/connect-four/invite/${gameCode}`],
      [room.code, 'dungeon', `/dungeon/invite/${room.code}`],
    ]) {
      expect((await friend.get(`/api/codes/${typed}`)).body).toContainEqual({ game, href });
    }
  });

  test('shares its wrong guesses with every other way of trying a code', async () => {
    const { code } = await gather(1);
    const guesser = await guest();
    await times(5, () => guesser.get('/api/codes/000000'));
    await times(5, () => guesser.get('/api/parties/codes/000000'));
    expect((await join(guesser, code)).outcome).toBe('429 too_many_guesses');
  });
});

describe('the host', () => {
  test('is followed by the earliest member on leaving, and can hand the role on', async () => {
    const { code, path, host, members, read } = await gather(3);
    await host.post(`${path}/leave`);
    expect((await join(host, code)).body.hostId).toBe(members[1].player.id);

    await members[1].post(`${path}/settings`, { hostId: members[2].player.id });
    expect((await read()).hostId).toBe(members[2].player.id);
  });

  test('is called when silent, stood in for after a minute, and host again on returning', async () => {
    const { id, path, members, read } = await gather(2);
    const [hostId, otherId] = idsOf(members);
    const events = await overhear(site, members[0], id);

    skipTime(SILENCE);
    expect((await read(members[1])).hostId).toBe(hostId);
    await expect.poll(() => events.map(({ name }) => name)).toEqual(['Changed']);
    skipTime(ANSWER_TIME);
    expect(await read(members[1])).toMatchObject({
      hostId: otherId,
      members: [{ isAway: true }, { isAway: false }],
    });
    expect((await members[1].post(`${path}/settings`, { game: 'match3' })).status).toBe(200);
    for (const reply of [
      await members[1].post(`${path}/members/${hostId}/remove`),
      await members[1].post(`${path}/settings`, { hostId: otherId }),
    ]) {
      expect(reply.outcome).toBe('403 only_standing_in');
    }
    expect((await read()).hostId).toBe(hostId);
  });

  test('stays host by answering the call, however long the silence was', async () => {
    const { members, read } = await gather(2);
    skipTime(30 * MINUTE);
    await read(members[1]);
    await read();
    skipTime(ANSWER_TIME);
    expect((await read(members[1])).hostId).toBe(members[0].player.id);
  });

  test('is not away for a call that fell into an outage', async () => {
    const { members, read } = await gather(2);
    skipTime(SILENCE);
    await read(members[1]);
    skipTime(2 * MINUTE);
    await restartAfter(2 * MINUTE - 1000);
    expect((await read(members[1])).hostId).toBe(members[0].player.id);
  });

  test('loses the role with a ban', async () => {
    const { path, host, members, read } = await gather(2);
    const ban = { until: Date.now() + DAY, reason: 'Rude' };
    expect(
      (await (await admin()).post(`/api/admin/players/${host.player.id}/ban`, ban)).status,
    ).toBe(200);

    expect((await host.get(path)).outcome).toBe('403 banned');
    expect((await read(members[1])).hostId).toBe(members[1].player.id);
  });
});

describe('chat', () => {
  test('reaches the members, and the channel carries none of its text', async () => {
    const { id, path, host, members } = await gather(2);
    const events = await overhear(site, await guest(), id);
    await host.post(`${path}/chat`, { text: ' <b>Hello</b>\n' });
    await host.post(`${path}/emotes`, { emote: 'cheer' });

    expect((await members[1].get(`${path}/chat`)).body.messages).toMatchObject([
      { text: '<b>Hello</b>', name: host.player.name, isMine: false },
    ]);
    await expect
      .poll(() => events.map(({ name, data }) => [name, data]))
      .toEqual([
        ['ChatPosted', {}],
        ['Emote', { emoteId: expect.any(String) }],
      ]);
  });

  test('a removed member whose token still holds cannot read an emote', async () => {
    const { id, path, host, members } = await gather(3);
    const [, friend, pest] = members;
    const events = await overhear(site, pest, id);
    await host.post(`${path}/members/${pest.player.id}/remove`);
    await host.post(`${path}/emotes`, { emote: 'cheer' });
    await expect.poll(() => events.at(-1)?.name).toBe('Emote');

    const address = `${path}/emotes/${events.at(-1).data.emoteId}`;
    expect((await friend.get(address)).body).toEqual({ playerId: host.player.id, emote: 'cheer' });
    expect((await pest.get(address)).outcome).toBe('404 unknown_party');
  });

  test('obeys mutes and blocks, and a report quotes the stored text', async () => {
    const { path, host, members, read } = await gather(3);
    const [, muter, blocker] = members;
    await host.post(`${path}/chat`, { text: 'Rude words' });
    const [{ id }] = (await muter.get(`${path}/chat`)).body.messages;
    await muter.post(`${path}/chat/${id}/report`);
    await muter.post(`${path}/chat/${id}/mute`, { muted: true });
    await blocker.post(`/api/friends/${host.player.id}/block`);

    expect((await muter.get(`${path}/chat`)).body).toMatchObject({
      messages: [],
      muted: [{ messageId: id }],
    });
    expect((await blocker.get(`${path}/chat`)).body).toEqual({ messages: [], muted: [] });
    expect((await read(muter)).members[0]).toMatchObject({ isMuted: true, isBlocked: false });
    expect((await read(blocker)).members[0]).toMatchObject({ isBlocked: true });
    expect((await read()).members.some(({ isBlocked, isMuted }) => isBlocked || isMuted)).toBe(
      false,
    );
    const { body } = await (await admin()).get('/api/admin/reports');
    expect(JSON.stringify(body)).toContain('"quote":"Rude words"');

    await muter.post(`/api/friends/${host.player.id}/mute`, { muted: false });
    expect((await muter.get(`${path}/chat`)).body.messages).toHaveLength(1);
  });
});

test('a friend is invited for as long as the party is open', async () => {
  const { code, path, host } = await gather(1);
  const friend = await guest();
  await host.post('/api/friends', { id: friend.player.id });
  await friend.post('/api/friends', { id: host.player.id });
  await host.post(`/api/friends/${friend.player.id}/invitation`, { path: `/party/${code}` });

  expect((await friend.get('/api/friends')).body.invitations).toHaveLength(1);
  await host.post(`${path}/settings`, { isLocked: true });
  expect((await friend.get('/api/friends')).body.invitations).toEqual([]);
});

test('friends, and only they, see who is online; a relay that is down is not an empty list', async () => {
  const [player, friend, asker] = await times(3, () => guest());
  await player.post('/api/friends', { id: friend.player.id });
  await friend.post('/api/friends', { id: player.player.id });
  await asker.post('/api/friends', { id: friend.player.id });
  expect((await player.get('/api/friends/online')).body).toEqual([]);

  const ticket = `/api/realtime/token?game=player&id=${friend.player.id}`;
  const { token, channel } = (await friend.get(ticket)).body;
  await site.relay.connect({ token }).channels.get(channel).presence.enter();
  expect((await player.get('/api/friends/online')).body).toEqual([friend.player.id]);
  expect((await asker.get('/api/friends/online')).body).toEqual([]);

  takeDown(site.urls.relay);
  expect((await player.get('/api/friends/online')).outcome).toBe('503 service_down');
});
