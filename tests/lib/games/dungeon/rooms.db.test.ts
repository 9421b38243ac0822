import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { newCoopSave } from '@/lib/games/dungeon/coop/coop-save';
import { newProfile } from '@/lib/games/dungeon/rules/run';
import { DAY } from '@/lib/platform/time';
import { dungeonSave, progressIn, save, saved, signIn } from '@/tests/lib/platform/playing';
import { collect } from '@/tests/support/realtime';
import {
  account,
  admin,
  guest,
  outcomesOf,
  serveSite,
  skipTime,
  times,
} from '@/tests/support/site';

const site = serveSite();
const ROOMS = '/api/dungeon/rooms';
const CHOICES = { difficulty: 'hard', pvp: true };

const join = (client, code) => client.post('/api/dungeon/join', { code });
const roomsOf = async (client) => (await client.get(ROOMS)).body.rooms;
const tokenFor = (client, id) => client.get(`/api/realtime/token?game=dungeon&id=${id}`);

async function openRoom() {
  const [host, friend, stranger] = await times(3, () => guest());
  const { roomId, code } = (await host.post(ROOMS, CHOICES)).body;
  return { host, friend, stranger, roomId, code, path: `${ROOMS}/${roomId}` };
}

test('a friend joins by a code as people type it, again if they like, and a third is refused', async () => {
  const { host, friend, stranger, roomId, code } = await openRoom();
  expect(code).toMatch(/^\d{6}$/);
  expect((await join(host, code)).body).toEqual({ roomId });
  expect((await join(friend, ` ${code.slice(0, 3)}-${code.slice(3)} `)).body).toEqual({ roomId });
  expect((await join(friend, code)).body).toEqual({ roomId });
  expect((await join(stranger, code)).outcome).toBe('409 room_full');
  expect((await join(stranger, '12')).outcome).toBe('400 invalid_code');
  expect((await host.post(ROOMS, { difficulty: 'gentle', pvp: false })).status).toBe(400);

  const seenBy = (role, { player: { id, name } }) => [
    { ...CHOICES, roomId, role, partner: { id, name } },
  ];
  expect(await roomsOf(host)).toMatchObject(seenBy('host', friend));
  expect(await roomsOf(friend)).toMatchObject(seenBy('guest', host));
  expect(await roomsOf(stranger)).toEqual([]);
  expect((await friend.get('/api/resume')).body).toEqual([
    { game: 'dungeon', href: `/dungeon/rooms/${roomId}` },
  ]);
});

test('of several who join at once, one gets the seat; a repeated request opens one room', async () => {
  const { host, code } = await openRoom();
  const rivals = await times(4, () => guest());
  expect(outcomesOf(await times(4, (index) => join(rivals[index], code)))).toEqual([
    '200',
    ...Array(3).fill('409 room_full'),
  ]);
  const headers = { 'Idempotency-Key': randomUUID() };
  const replies = await times(3, () => host.post(ROOMS, CHOICES, headers));
  expect(new Set(replies.map(({ body }) => body.roomId)).size).toBe(1);
  expect(await roomsOf(host)).toHaveLength(2);
});

test('only the two members get tokens, which reach each other, news of the room, and no other', async () => {
  const { host, friend, stranger, roomId, code, path } = await openRoom();
  await join(friend, code);
  expect(outcomesOf([await tokenFor(stranger, roomId), await stranger.get(path)])).toEqual([
    '404 not_found',
    '404 not_found',
  ]);

  const [one, other] = await times(2, async (index) => {
    const { token } = (await tokenFor([host, friend][index], roomId)).body;
    return site.relay.connect({ token }).channels;
  });
  const heard = await collect(other.get(`dungeon:${roomId}:peers`));
  await one.get(`dungeon:${roomId}:peers`).publish({ data: { body: 1 } });
  await expect.poll(() => heard).toMatchObject([{ data: { body: 1 }, clientId: host.player.id }]);
  await expect(one.get(`dungeon:${randomUUID()}:peers`).attach()).rejects.toMatchObject({
    code: 40160,
  });
  await host.send('DELETE', path);
  await expect.poll(() => heard.at(-1).name).toBe('RoomChanged');
});

test('membership outlasts the code, and the host can get a new one', async () => {
  const { host, friend, stranger, roomId, code, path } = await openRoom();
  await join(friend, code);
  expect((await host.post(`${path}/code`)).body.code).toBe(code);
  skipTime(DAY + 1);
  expect((await join(stranger, code)).outcome).toBe('404 unknown_code');
  expect(await roomsOf(friend)).toMatchObject([{ roomId, code: null }]);
  expect((await tokenFor(friend, roomId)).status).toBe(200);
  expect((await friend.post(`${path}/code`)).outcome).toBe('403 not_host');

  const renewed = (await times(2, () => host.post(`${path}/code`))).map(({ body }) => body.code);
  expect(renewed[1]).toBe(renewed[0]);
  expect((await join(friend, renewed[0])).body).toEqual({ roomId });
});

test('only the host reports the floor; a guest who leaves frees the seat; closing deletes the run', async () => {
  const { host, friend, stranger, roomId, code, path } = await openRoom();
  await join(friend, code);
  const progress = { depth: 4, pvp: false };
  expect((await friend.send('PUT', path, progress)).outcome).toBe('403 not_host');
  await host.send('PUT', path, progress);
  expect(await roomsOf(friend)).toMatchObject([progress]);

  expect((await stranger.send('DELETE', path)).status).toBe(404);
  await friend.send('DELETE', path);
  expect((await tokenFor(friend, roomId)).status).toBe(404);
  expect((await join(stranger, code)).status).toBe(200);

  for (const slot of ['solo', `coop-${roomId}`]) {
    await host.send('PUT', `/api/saves/dungeon/${slot}`, { revision: 0, data: {} });
  }
  await host.send('DELETE', path);
  expect((await host.get('/api/saves/dungeon')).body).toMatchObject([{ slot: 'solo' }]);
  expect([await roomsOf(stranger), (await join(friend, code)).status]).toEqual([[], 404]);
});

test('the host frees the seat, and only a new code leads to it', async () => {
  const { host, friend, stranger, roomId, code, path } = await openRoom();
  await join(friend, code);
  expect((await friend.send('DELETE', `${path}/guest`)).outcome).toBe('403 not_host');
  expect((await host.send('DELETE', `${path}/guest`)).status).toBe(200);
  expect((await tokenFor(friend, roomId)).status).toBe(404);
  expect((await join(friend, code)).status).toBe(404);

  const renewed = (await host.post(`${path}/code`)).body;
  expect((await join(stranger, renewed.code)).body).toEqual({ roomId });
});

test("signing in keeps a guest's rooms and what they have booked, and frees a seat shared with the account", async () => {
  const { host, friend, roomId, code } = await openRoom();
  const owner = await account('Delver');
  await join(friend, code);
  const shared = (await owner.post(ROOMS, CHOICES)).body;
  await join(friend, shared.code);
  const booked = { [roomId]: { id: 'tally', souls: 30, extensions: 0 } };
  const data = dungeonSave({ souls: 80 });
  await save(friend, 'dungeon/solo', { ...data, state: { ...data.state, booked, coopRecord: 6 } });
  await save(owner, 'dungeon/solo', dungeonSave({ souls: 100 }));
  await signIn(friend, 'Delver');

  expect(await roomsOf(host)).toMatchObject([{ partner: { name: 'Delver' } }]);
  expect((await owner.get(`${ROOMS}/${shared.roomId}`)).body).toMatchObject({
    role: 'host',
    partner: null,
  });
  expect((await saved(owner, 'dungeon/solo')).state).toMatchObject({
    profile: { souls: 130 },
    booked,
  });
  expect(await progressIn(owner, 'dungeon')).toMatchObject({
    coopDepth: 6,
    earned: expect.arrayContaining(['together', 'bossTogether']),
  });
});

test("an admin's reset frees a guest's seat, and closes a host's room", async () => {
  const { host, friend, code } = await openRoom();
  const boss = await admin();
  const reset = ({ player }) =>
    boss.post(`/api/admin/players/${player.id}/reset`, { game: 'dungeon' });
  await join(friend, code);
  await reset(friend);
  expect(await roomsOf(host)).toMatchObject([{ partner: null }]);
  await join(friend, code);
  await reset(host);
  expect(await roomsOf(friend)).toEqual([]);
});

test('a room says whether the two are friends, which takes both', async () => {
  const { host, friend, code, path } = await openRoom();
  const areFriends = async () => (await host.get(path)).body.isWithFriend;
  expect(await areFriends()).toBe(false);
  await join(friend, code);
  await friend.post('/api/friends', { id: host.player.id });
  expect(await areFriends()).toBe(false);
  await host.post('/api/friends', { id: friend.player.id });
  expect(await areFriends()).toBe(true);
});

test('a run in which both fell is not offered to continue, until the next has begun', async () => {
  const { host, friend, roomId, code } = await openRoom();
  await join(friend, code);
  const coopSave = newCoopSave(1, 'easy', false, newProfile());
  async function offerAfter(status, revision) {
    const state = { ...coopSave, run: { ...coopSave.run, status } };
    await save(
      host,
      `dungeon/coop-${roomId}`,
      { format: 1, savedAt: 1, writer: status, state },
      revision,
    );
    return [(await roomsOf(friend))[0].isOver, (await friend.get('/api/resume')).body.length];
  }
  expect(await offerAfter('lost', 0)).toEqual([true, 0]);
  expect(await offerAfter('playing', 1)).toEqual([false, 1]);
});
