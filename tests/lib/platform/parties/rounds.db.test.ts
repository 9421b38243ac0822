// With a game that exists only here, which shows that its hooks are all that a game needs.
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { gameHooks } from '@/lib/catalogue/server';
import { placeAmong } from '@/lib/engine/places';
import { findPodium } from '@/lib/platform/parties/podium';
import { ANSWER_TIME, SILENCE } from '@/lib/platform/parties/terms';
import { PODIUM_LIFETIME } from '@/lib/platform/retention';
import { DAY, MINUTE } from '@/lib/platform/time';
import {
  account,
  admin,
  guest,
  outcomesOf,
  PASSWORD,
  serveSite,
  skipTime,
  times,
} from '@/tests/support/site';
import { gather, pointsOf } from './support';

const site = serveSite();
const GAME = 'raycaster';
const LENGTH = 5 * MINUTE;
/** By seat. Whoever has a score is done. */
let scores;

beforeEach(() => {
  scores = [];
  const hooks = gameHooks.find(({ name }) => name === GAME);
  const real = hooks.rounds;
  hooks.rounds = {
    capacity: { min: 2, max: 4 },
    summary: { en: 'The highest roll wins.', de: 'Der höchste Wurf gewinnt.' },
    options: async () => [
      {
        name: 'dice',
        label: 'Dice',
        initial: 1,
        choices: [1, 2].map((value) => ({ value, label: `${value}` })),
      },
    ],
    start: async ({ options }) => ({ plan: options }),
    follow: async ({ entrants, plan, startsAt, now }) => ({
      wakeAt: startsAt + LENGTH,
      boards: [{ seats: [0], data: plan }],
      standings: entrants.map(({ seat }) => ({
        seat,
        place: scores[seat]
          ? placeAmong(scores.filter(Boolean), scores[seat], (a, b) => b - a)
          : null,
        text: { en: `Rolled ${scores[seat]}`, de: `${scores[seat]} gewürfelt` },
        isDone: Boolean(scores[seat]) || now >= startsAt + LENGTH,
        matchId: scores[seat] ? null : `roll-${seat}`,
      })),
    }),
  };
  return () => {
    hooks.rounds = real;
  };
});

describe('starting', () => {
  test('is the host’s to do, once, with options from the offer', async () => {
    const { code, path, host, members, read } = await gather(2);
    const start = (client, options) => client.post(`${path}/rounds`, { game: GAME, options });

    expect((await start(members[1])).outcome).toBe('403 not_host');
    expect((await start(host, { dice: 3 })).body.error.message).toContain('“3”');
    expect((await start(host, { cards: 1 })).outcome).toBe('400 unknown_option');
    expect(outcomesOf(await times(3, () => start(host, { dice: '2' })))).toEqual([
      '200',
      '409 round_running',
      '409 round_running',
    ]);
    expect((await read(members[1])).round).toMatchObject({
      number: 1,
      game: GAME,
      state: 'running',
      path: `/${GAME}/party/${code}`,
      matchId: 'roll-1',
      boards: [{ data: { dice: 2 } }],
    });
  });

  test('leaves out watchers, blockers, late arrivals and those beyond the capacity', async () => {
    const { code, path, host, members, read, start } = await gather(7);
    await members[1].post(`${path}/me`, { isWatching: true });
    await members[2].post(`/api/friends/${members[3].player.id}/block`);
    const round = await start(GAME);
    const late = await guest();

    expect(round.standings.map(({ playerId }) => playerId)).toEqual(
      [0, 3, 4, 5].map((index) => members[index].player.id),
    );
    const watching = { state: 'running', matchId: null, path: `/party/${code}` };
    expect((await late.post('/api/parties/join', { code })).body.round).toMatchObject(watching);
    expect((await read(members[1])).round).toMatchObject(watching);
    expect((await host.get(`${path}/screen`)).body.round).toMatchObject(watching);
  });

  test('needs enough players and an open game', async () => {
    const alone = await gather(1);
    const pair = await gather(2);
    const start = ({ host, path }) => host.post(`${path}/rounds`, { game: GAME });
    expect((await start(alone)).outcome).toBe('400 too_few_players');

    const boss = await admin();
    const closure = `/api/admin/games/${GAME}/closure`;
    expect((await boss.post(closure, { note: 'Back at nine' })).status).toBe(200);
    expect((await start(pair)).outcome).toBe('503 game_closed');
    await boss.send('DELETE', closure);
    expect((await start(pair)).outcome).toBe('200');
  });
});

describe('finishing', () => {
  test('a round settles once although all members ask at its deadline', async () => {
    const { path, members, read, start } = await gather(16);
    await start(GAME);
    scores = [3, 6, 3];
    skipTime(LENGTH + 4000);
    const replies = await Promise.all(members.map((member) => member.get(path)));

    expect(outcomesOf(replies)).toEqual(Array(16).fill('200'));
    for (const party of [...replies.map(({ body }) => body), await read()]) {
      expect(party.round.state).toBe('finished');
      expect(pointsOf(party).slice(0, 5)).toEqual([8, 10, 8, 0, 0]);
    }
  });

  test('points carry across rounds and a leave, and end on a podium that outlasts the party', async () => {
    const { code, path, host, members, read, start } = await gather(3);
    for (const rolled of [
      [1, 2, 3],
      [6, 5, 4],
    ]) {
      scores = [];
      await start(GAME);
      scores = rolled;
      await read();
    }
    // The second round was seated by the table.
    expect(pointsOf(await read())).toEqual([12, 16, 20]);
    await members[1].post(`${path}/leave`);
    expect(pointsOf((await members[1].post('/api/parties/join', { code })).body)).toContain(16);
    await members[2].post(`${path}/leave`);

    const { podium } = (await host.post(`${path}/settings`, { isOver: true })).body;
    expect(podium.table.map(({ points }) => points)).toEqual([20, 16, 12]);
    const podiumId = podium.path.split('/').at(-2);
    scores = [];
    await start(GAME);
    scores = [1, 2];
    expect((await read()).round).toMatchObject({ number: 3, state: 'finished' });
    skipTime(2 * DAY);
    expect((await findPodium(podiumId, 2)).table).toEqual(podium.table);
    skipTime(PODIUM_LIFETIME);
    expect(await findPodium(podiumId, 2)).toBeUndefined();
  });

  test('the host ends a round as it stands, and a late repeat spares the next', async () => {
    const { path, host, members, start } = await gather(2);
    await start(GAME);
    scores = [0, 4];
    expect((await members[1].post(`${path}/end-round`)).status).toBe(403);
    expect((await host.post(`${path}/settings`, { isOver: true })).outcome).toBe(
      '409 round_running',
    );

    const replies = await times(2, () =>
      host.post(`${path}/end-round`, {}, { 'accept-language': 'de' }),
    );
    expect(replies.map(({ body }) => pointsOf(body))).toEqual([
      [0, 10],
      [0, 10],
    ]);
    expect(replies[0].body.round.standings[0]).toMatchObject({ place: 1, text: '4 gewürfelt' });
    scores = [];
    await start(GAME);
    expect((await host.post(`${path}/end-round`, { number: 1 })).body.round.state).toBe('running');
  });

  test('nobody waits more than a minute for an absent player, or at all for one who left', async () => {
    const { path, members, read, start } = await gather(3);
    await start(GAME);
    scores = [5];
    await members[2].post(`${path}/leave`);
    skipTime(SILENCE);
    expect((await read()).round.state).toBe('running');
    skipTime(ANSWER_TIME);
    expect((await read()).round.state).toBe('finished');
  });
});

describe('accounts', () => {
  const signIn = (client, name) =>
    client.post('/api/account/sign-in', { name, password: PASSWORD });

  test('a host who signs in during a round keeps role, seat and points', async () => {
    const { player } = await account('Hosting Heron');
    const { host, read, start } = await gather(2);
    await start(GAME);
    await signIn(host, player.name);

    expect(await read()).toMatchObject({ hostId: player.id, round: { matchId: 'roll-0' } });
    scores = [6, 1];
    expect((await read()).members[0]).toMatchObject({ id: player.id, points: 10 });
  });

  test('two members who merge in mid-round have one seat, and the points of both', async () => {
    const owner = await account('Merging Mole');
    const { code, members, read, start } = await gather(2);
    await owner.post('/api/parties/join', { code });
    await start(GAME);
    scores = [3, 2, 1];
    expect(pointsOf(await read())).toEqual([10, 8, 6]);
    scores = [];
    await start(GAME);
    await signIn(members[1], owner.player.name);

    const { round, members: left } = await read(members[1]);
    expect(left.map(({ points }) => points)).toEqual([10, 14]);
    expect(round.standings.map(({ playerId }) => playerId)).toEqual([
      members[0].player.id,
      null,
      owner.player.id,
    ]);
    scores = [1, 0, 2];
    expect(pointsOf(await read())).toEqual([18, 24]);
  });

  test('signing in is no way round a removal', async () => {
    const { player } = await account('Removed Rook');
    const { code, path, host, members } = await gather(2);
    await host.post(`${path}/members/${members[1].player.id}/remove`);
    await signIn(members[1], player.name);
    expect((await members[1].post('/api/parties/join', { code })).status).toBe(403);
  });

  test('a host who deletes their data leaves a party that goes on', async () => {
    const { path, host, members, read, start } = await gather(3);
    await host.post(`${path}/chat`, { text: 'Bye' });
    await start(GAME);
    expect((await host.post('/api/account/delete')).status).toBe(200);

    scores = [0, 1, 2];
    const party = await read(members[1]);
    expect(party).toMatchObject({ hostId: members[1].player.id, round: { state: 'finished' } });
    expect(JSON.stringify(party)).not.toContain(host.player.id);
    expect((await members[1].get(`${path}/chat`)).body.messages).toEqual([]);
  });

  test('the dashboard counts parties, and the clean-up takes chat after a day and the rest later', async () => {
    skipTime(100 * DAY);
    const { id, path, host } = await gather(3);
    await host.post(`${path}/chat`, { text: 'Hi' });
    expect((await (await admin()).get('/api/admin/metrics/parties')).body).toEqual({
      parties: 1,
      players: 3,
    });

    vi.stubEnv('CRON_SECRET', 'secret');
    async function rowsAfter(time) {
      skipTime(time);
      await host.get('/api/cron', { authorization: 'Bearer secret' });
      const query = `select (select count(*) from parties where id = $1) || ' ' ||
        (select count(*) from party_messages where party_id = $1)`;
      return (await site.backend.query({ query, params: [id] })).rows[0][0];
    }
    expect(await rowsAfter(MINUTE)).toBe('1 1');
    expect(await rowsAfter(DAY)).toBe('1 0');
    expect(await rowsAfter(PODIUM_LIFETIME)).toBe('0 0');
  });
});
