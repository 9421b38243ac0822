import { expect, test } from 'vitest';
import { COUNTDOWN } from '@/lib/platform/parties/terms';
import { MINUTE } from '@/lib/platform/time';
import { gather, pointsOf } from '@/tests/lib/platform/parties/support';
import { guest, PASSWORD, restartAfter, serveSite, skipTime, times } from '@/tests/support/site';

serveSite();

async function dive(count, options = undefined) {
  const party = await gather(count);
  skipTime(0);
  const { matchId } = await party.start('dungeon', options);
  skipTime(COUNTDOWN);
  const path = `/api/dungeon/dives/${matchId}`;
  return {
    ...party,
    divePath: path,
    diveOf: async (member) => (await member.get(path)).body,
    showUp: (member) => member.send('PUT', path, {}),
    reach: (member, depth) => member.send('PUT', path, { position: { depth } }),
  };
}

const tokenFor = (member, id) => member.get(`/api/realtime/token?game=dungeon&id=${id}`);

test('first dives with last and the middle one alone, in one dungeon and on their own channels', async () => {
  const { members, diveOf, divePath, host, path } = await dive(5, { difficulty: 'hard' });
  const dives = await Promise.all(members.map(diveOf));
  const ids = members.map(({ player }) => player.id);

  expect(dives.map(({ partner }) => ids.indexOf(partner?.id))).toEqual([4, 3, -1, 1, 0]);
  expect(dives.map(({ role }) => role)).toEqual(['host', 'host', 'host', 'guest', 'guest']);
  expect(dives).toMatchObject(Array(5).fill({ seed: dives[0].seed, difficulty: 'hard' }));
  const tokens = await times(5, (index) => tokenFor(members[index], dives[0].roomId));
  expect(tokens.map(({ status }) => status)).toEqual([200, 404, 404, 404, 200]);
  expect((await (await guest()).get(divePath)).status).toBe(404);

  await host.post(`${path}/end-round`, {});
  expect((await tokenFor(host, dives[0].roomId)).status).toBe(404);
});

test('the host can have everyone dive alone', async () => {
  const { members, diveOf } = await dive(2, { teams: 'alone' });
  expect(await Promise.all(members.map(diveOf))).toMatchObject(
    Array(2).fill({ role: 'host', partner: null }),
  );
});

test('the deepest try wins, then the earlier; partners share a place if they showed up', async () => {
  const { members, reach, showUp, read } = await dive(5);
  await showUp(members[4]);
  await reach(members[0], 2);
  await reach(members[2], 3);
  skipTime(1000);
  await reach(members[0], 3);
  await reach(members[1], 2);
  await reach(members[2], 0);
  await reach(members[2], 3);
  // A guest's word does not count.
  await reach(members[4], 9);
  const { boards } = (await read()).round;
  expect(boards.map(({ data }) => data.position.depth)).toEqual([3, 2, 3]);

  skipTime(10 * MINUTE);
  expect((await reach(members[1], 4)).outcome).toBe('409 no_round');
  const party = await read();
  expect(party.round.standings.map(({ text }) => text)).toEqual([
    ...Array(3).fill('Floor 3'),
    'Floor 2',
    '–',
  ]);
  expect(pointsOf(party)).toEqual([8, 5, 10, 0, 8]);
});

test('a round leaves no save, room, achievement or anything to continue', async () => {
  const { members, reach, showUp, host, path } = await dive(2);
  const own = () =>
    Promise.all(
      members.map(async (member) => {
        const bodyOf = async (address) => (await member.get(`/api/${address}`)).body;
        const replies = await Promise.all(['saves/dungeon', 'dungeon/rooms', 'resume'].map(bodyOf));
        return { replies, profile: await bodyOf('profile') };
      }),
    );
  const before = await own();
  await showUp(members[1]);
  await reach(host, 7);
  await host.post(`${path}/end-round`, {});

  expect(await own()).toEqual(before);
  expect(before[0].replies.slice(0, 2)).toEqual([[], { rooms: [] }]);
  expect(JSON.stringify([before[0].replies[2]])).not.toContain('dungeon');
});

test('a guest takes over once however often they ask, and the old host is their guest', async () => {
  const { members, reach, diveOf, divePath, read } = await dive(2);
  await reach(members[0], 2);
  await times(2, () => members[1].post(`${divePath}/host`, {}));
  expect((await reach(members[0], 5)).body.role).toBe('guest');
  expect((await reach(members[1], 1)).body.role).toBe('host');

  const { standings, boards } = (await read()).round;
  expect(standings).toMatchObject(Array(2).fill({ place: 1, text: 'Floor 2' }));
  expect(boards[0].data.position.depth).toBe(1);
  await members[0].post(`${divePath}/host`, {});
  expect((await diveOf(members[1])).role).toBe('guest');
});

async function mergeIntoSecond({ host, members }) {
  const credentials = { name: 'Second', password: PASSWORD };
  await members[1].post('/api/account/sign-up', credentials);
  return host.post('/api/account/sign-in', credentials);
}

test.each([
  ['has left', ({ host, path }) => host.post(`${path}/leave`, {})],
  ['is blocked', ({ host, members }) => members[2].post(`/api/friends/${host.player.id}/block`)],
  ['is deleted', ({ host }) => host.post('/api/account/delete')],
  ['is merged into another player', mergeIntoSecond],
])('a guest whose host %s hosts alone, and keeps the team’s depth', async (_, lose) => {
  const party = await dive(3);
  const [host, , partner] = party.members;
  await party.reach(host, 2);
  expect((await lose(party)).status).toBe(200);

  expect(await party.diveOf(partner)).toMatchObject({ role: 'host', partner: null });
  const textOf = async () =>
    (await party.read(partner)).round.standings.find(({ seat }) => seat === 2).text;
  await party.reach(partner, 1);
  expect(await textOf()).toBe('Floor 2');
  await party.reach(partner, 3);
  expect(await textOf()).toBe('Floor 3');
});

test('the floor is still known to a partner whose host has left the party', async () => {
  const { members, reach, diveOf, showUp, path } = await dive(2);
  await reach(members[0], 3);
  await members[0].post(`${path}/leave`);
  await showUp(members[1]);
  expect(await diveOf(members[1])).toMatchObject({ role: 'host', partner: null, depth: 3 });
});

test('a restart of the server keeps teams and depths, and gives the time back', async () => {
  const { members, reach, diveOf, read } = await dive(2);
  const { endsAt, ...before } = (await reach(members[0], 2)).body;
  skipTime(10 * MINUTE);
  await restartAfter(10 * MINUTE);

  expect(await diveOf(members[0])).toMatchObject(before);
  expect((await read()).round.standings[0].text).toBe('Floor 2');
  expect((await reach(members[0], 3)).status).toBe(200);
});
