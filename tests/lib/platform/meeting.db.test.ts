import { describe, expect, test } from 'vitest';
import { isRematchOpen } from '@/lib/games/connect-four/rules/rematch';
import { collect } from '../../support/realtime';
import { guest, serveSite, times } from '../../support/site';
import { API, join, running, tableFor, tuneIn } from '../games/connect-four/table';
import { sql } from './playing';

const site = serveSite();

const block = (one, other) => one.post(`/api/friends/${other.player.id}/block`);
const unblock = (one, other) => one.send('DELETE', `/api/friends/${other.player.id}`);
const token = (client, game, id) => client.get(`/api/realtime/token?game=${game}&id=${id}`);

/** Each opens something for others, and gives its link, the ways into it, and how it ends. */
const HOSTING = {
  async 'a Connect Four lobby'(host) {
    const wish = { playerName: 'Ada', fieldSize: { x: 7, y: 6 } };
    const { gameId, gameCode } = (await host.post(`${API}/games`, wish)).body;
    return {
      path: `/connect-four/invite/${gameCode}`,
      looks: [(client) => client.get(`${API}/invitations/${gameCode}`)],
      enter: (client) => join(client, gameCode),
      cancel: () => host.post(`${API}/games/${gameId}/leave`),
    };
  },
  async 'a co-op room'(host) {
    const wish = { difficulty: 'easy', pvp: false };
    const { roomId, code } = (await host.post('/api/dungeon/rooms', wish)).body;
    return {
      roomId,
      path: `/dungeon/invite/${code}`,
      looks: [(client) => client.get(`/api/dungeon/invitations/${code}`)],
      enter: (client) => client.post('/api/dungeon/join', { code }),
      cancel: () => host.send('DELETE', `/api/dungeon/rooms/${roomId}`),
    };
  },
  async 'a Match-3 challenge'(host) {
    const levelId = (await host.get('/api/match3/campaigns/1')).body.levels[0].id;
    const { id } = (await host.post('/api/match3/challenges', { campaignId: 1, levelId })).body;
    return {
      path: `/match3/challenges/${id}`,
      looks: [
        (client) => client.get(`/api/match3/challenges/${id}`),
        (client) => token(client, 'match3', id),
      ],
      enter: (client) => client.post(`/api/match3/challenges/${id}/attempts`),
      cancel: () =>
        sql(`update match3.match3_challenges set is_taken_down = true where id = '${id}'`),
    };
  },
};

describe('a block', () => {
  test.each(Object.keys(HOSTING))('keeps either out of %s of the other', async (kind) => {
    const [blocker, blocked] = await times(2, () => guest());
    for (const [host, visitor] of [
      [blocker, blocked],
      [blocked, blocker],
    ]) {
      const { looks, enter } = await HOSTING[kind](host);
      await block(blocker, blocked);
      for (const way of [...looks, enter]) {
        expect((await way(visitor)).status).toBe(404);
      }
      await unblock(blocker, blocked);
      for (const way of [...looks, enter]) {
        expect((await way(visitor)).outcome).toBe('200');
      }
    }
  });

  test.each(Object.keys(HOSTING))('is named only to the blocker at %s', async (kind) => {
    const [blocker, blocked] = await times(2, () => guest());
    const [own, theirs] = [await HOSTING[kind](blocker), await HOSTING[kind](blocked)];
    const outcomes = ({ looks, enter }, visitor) =>
      Promise.all([looks[0] ?? enter, enter].map(async (way) => (await way(visitor)).outcome));
    const unknown = Array(2).fill(expect.stringMatching(/^404 (unknown_code|not_found)$/));
    await block(blocker, blocked);
    expect(await outcomes(own, blocked)).toEqual(unknown);
    // More often than a code may be guessed.
    for (let visit = 0; visit < 6; visit++) {
      expect(await outcomes(theirs, blocker)).toEqual(Array(2).fill('404 blocked_by_you'));
    }
    await theirs.cancel();
    expect(await outcomes(theirs, blocker)).toEqual(unknown);
  });

  test('stops a rematch from being offered or accepted, but no running game', async () => {
    const { ada, bo, code, act, read } = await running();
    await block(ada, bo);
    expect((await join(bo, code)).body.state).toBe('Running');
    const { replayGameCode } = (await act(bo, 'resign')).body.ended;
    expect((await join(bo, replayGameCode)).outcome).toBe('409 rematch_closed');
    const game = await read(ada);
    expect([game.rematch, isRematchOpen(game)]).toEqual([null, false]);
  });

  test.each(['nobody', 'ada', 'bo'])('closes on open pages a rematch offered by %s', async (by) => {
    const table = await running();
    const { ada, bo, id, act, read } = table;
    const { replayGameCode } = (await act(bo, 'resign')).body.ended;
    const offer = table[by] && (await join(table[by], replayGameCode)).body;
    const before = await read(bo);
    expect(isRematchOpen(before)).toBe(true);
    const { events } = await tuneIn(site, bo, id);

    await block(ada, bo);
    await expect.poll(() => events.length).toBe(1);
    for (const game of [events[0].data, await read(ada), await read(bo)]) {
      expect(game).toMatchObject({ rematch: null, version: before.version + 1 });
      expect(isRematchOpen(game)).toBe(false);
    }
    if (offer) {
      expect((await tableFor(offer.id).read(table[by])).state).toBe('Ended');
    }
    expect((await join(ada, replayGameCode)).outcome).toBe('409 rematch_closed');
    await unblock(ada, bo);
    expect((await join(bo, replayGameCode)).outcome).toBe('409 rematch_closed');
  });

  test('is not needed to close the rematch against a deleted player', async () => {
    const { ada, bo, act, read } = await running();
    const before = (await act(bo, 'resign')).body;
    await join(bo, before.ended.replayGameCode);
    await bo.post('/api/account/delete');
    const game = await read(ada);
    expect([game.rematch, isRematchOpen(game)]).toEqual([null, false]);
    expect(game.version).toBeGreaterThan(before.version + 1);
  });

  test('leaves a shared co-op room to its host for as long as it stands', async () => {
    const [host, partner] = await times(2, () => guest());
    const { roomId, enter } = await HOSTING['a co-op room'](host);
    await enter(partner);
    const access = async (client) => [
      (await token(client, 'dungeon', roomId)).status,
      (await client.get('/api/dungeon/rooms')).body.rooms.length,
    ];
    await block(host, partner);
    expect([await access(host), await access(partner)]).toEqual([
      [200, 1],
      [404, 0],
    ]);
    await unblock(host, partner);
    expect(await access(partner)).toEqual([200, 1]);
  });

  test.each(['host', 'guest'])('by the %s of a co-op room frees its seat at once', async (who) => {
    const [host, partner, next] = await times(3, () => guest());
    const { roomId, enter } = await HOSTING['a co-op room'](host);
    await enter(partner);
    const heard = await times(2, async (index) => {
      const { body } = await token([host, partner][index], 'dungeon', roomId);
      const { channels } = site.relay.connect({ token: body.token });
      return collect(channels.get(`dungeon:${roomId}:peers`));
    });
    const partners = async () =>
      (await host.get('/api/dungeon/rooms')).body.rooms.map((room) => room.partner?.id);
    const isOffered = async () =>
      JSON.stringify((await host.get('/api/resume')).body).includes(roomId);
    expect([await partners(), await isOffered()]).toEqual([[partner.player.id], true]);

    await (who === 'host' ? block(host, partner) : block(partner, host));
    await expect
      .poll(() => heard.flat().map(({ name }) => name))
      .toEqual(['RoomChanged', 'RoomChanged']);
    expect([await partners(), await isOffered()]).toEqual([[undefined], false]);
    expect((await partner.get(`/api/dungeon/rooms/${roomId}`)).status).toBe(404);

    expect((await enter(next)).outcome).toBe('200');
    expect(await partners()).toEqual([next.player.id]);
    expect((await enter(await guest())).outcome).toBe('409 room_full');
  });
});

test('looking at a co-op invite takes no seat, and only a member learns the room’s id', async () => {
  const [host, first, second] = await times(3, () => guest());
  const { roomId, looks, enter } = await HOSTING['a co-op room'](host);
  const [look] = looks;
  expect((await look(first)).body).toMatchObject({ hostName: host.player.name, roomId: null });
  expect((await enter(second)).outcome).toBe('200');
  expect((await look(second)).body.roomId).toBe(roomId);
  expect((await look(first)).outcome).toBe('409 room_full');
});

describe('an invitation', () => {
  async function invited(kind) {
    const [host, friend] = await times(2, () => guest());
    await host.post('/api/friends', { id: friend.player.id });
    await friend.post('/api/friends', { id: host.player.id });
    const game = await HOSTING[kind](host);
    const invite = (path = game.path) =>
      host.post(`/api/friends/${friend.player.id}/invitation`, { path });
    const shown = async () => (await friend.get('/api/friends')).body.invitations.length;
    await invite();
    expect(await shown()).toBe(1);
    const { body } = await token(friend, 'player', friend.player.id);
    const news = await collect(
      site.relay.connect({ token: body.token }).channels.get(body.channel),
    );
    return { ...game, host, invite, shown, news };
  }

  test.each(Object.keys(HOSTING))('to %s ends with it, also if sent too late', async (kind) => {
    const { cancel, invite, shown, path } = await invited(kind);
    await cancel();
    expect(await shown()).toBe(0);
    for (const late of [path, `${path}x`]) {
      expect((await invite(late)).outcome).toBe('200');
      expect(await shown()).toBe(0);
    }
  });

  describe.each(['a Connect Four lobby', 'a co-op room'])('to %s leaves an open page', (kind) => {
    test.each([
      ['when it is cancelled', ({ cancel }) => cancel()],
      ['when another takes the seat', async ({ enter }) => enter(await guest())],
      ['when its host is deleted', ({ host }) => host.post('/api/account/delete')],
    ])('%s', async (_, end) => {
      const game = await invited(kind);
      expect((await end(game)).outcome).toBe('200');
      await expect.poll(() => game.news.length).toBe(1);
      expect(await game.shown()).toBe(0);
    });
  });
});
