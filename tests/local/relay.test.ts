import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import fc from 'fast-check';
import { SignJWT } from 'jose';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { WebSocket } from 'ws';
import { API_KEY, collect, startTestRelay } from '../support/realtime';

const [KEY_NAME, KEY_SECRET] = API_KEY.split(':');
const ALL = ['subscribe', 'publish', 'presence'];

let relay;
let room;

beforeAll(async () => {
  relay = await startTestRelay();
});
afterAll(() => relay.close());
beforeEach(() => {
  room = `room:${randomUUID()}`;
});

function tokenFor(
  clientId,
  { operations = ALL, seconds = 600, secret = KEY_SECRET, channel = room } = {},
) {
  return new SignJWT({
    'x-ably-clientId': clientId,
    'x-ably-capability': JSON.stringify({ [channel]: operations }),
  })
    .setProtectedHeader({ alg: 'HS256', kid: KEY_NAME })
    .setIssuedAt()
    .setExpirationTime(Math.floor(Date.now() / 1000) + seconds)
    .sign(Buffer.from(secret));
}

async function enterRoom(clientId, options = {}) {
  return relay.connect({ token: await tokenFor(clientId), ...options }).channels.get(room);
}

/** A socket without the SDK, which would hold back what the relay must refuse itself. */
async function rawSocket(token, query = '') {
  const socket = new WebSocket(`ws://127.0.0.1:${relay.port}/?access_token=${token}${query}`);
  const frames = [];
  socket.on('message', (data) => frames.push(JSON.parse(data)));
  const closed = once(socket, 'close');
  await once(socket, 'message');
  const errorCodes = () => frames.flatMap(({ error }) => error?.code ?? []);
  return {
    socket,
    frames,
    closed,
    errorCodes,
    send: (frame) => socket.send(JSON.stringify(frame)),
  };
}

function restPublish(messages, key = API_KEY) {
  return fetch(`${relay.restUrl}/channels/${encodeURIComponent(room)}/messages`, {
    method: 'POST',
    headers: { authorization: `Basic ${btoa(key)}` },
    body: JSON.stringify(messages),
  });
}

describe('messages', () => {
  test("arrive in order under the sender's id, without an echo if it is off", async () => {
    const [ada, bo] = [await enterRoom('ada', { echoMessages: false }), await enterRoom('bo')];
    const [heardByAda, heardByBo] = [await collect(ada), await collect(bo)];
    await ada.publish('move', { n: 1 });
    await bo.publish('move', { n: 2 });

    const summary = (messages) => messages.map(({ clientId, data }) => `${clientId} ${data.n}`);
    await expect.poll(() => summary(heardByBo)).toEqual(['ada 1', 'bo 2']);
    await expect.poll(() => summary(heardByAda)).toEqual(['bo 2']);
  });

  test('over REST need the key, and a repeated id is dropped', async () => {
    const heard = await collect(await enterRoom('ada'));
    expect((await restPublish({ name: 'forged' }, `${KEY_NAME}:guess`)).status).toBe(401);
    expect((await (await restPublish([{ id: 'a' }, { id: 'b' }])).json()).error.code).toBe(40031);
    for (const id of ['one', 'one', 'two']) {
      expect((await restPublish({ id, name: id })).status).toBe(201);
    }
    await expect.poll(() => heard.map(({ name }) => name)).toEqual(['one', 'two']);
  });

  test('do not reach a client that may only publish', async () => {
    const { frames, send } = await rawSocket(await tokenFor('ada', { operations: ['publish'] }));
    send({ action: 10, channel: room });
    send({ action: 15, channel: room, msgSerial: 0, messages: [{ name: 'secret' }] });
    await expect.poll(() => frames.map(({ action }) => action)).toEqual([4, 11, 1]);
  });
});

describe('presence', () => {
  const present = async (channel) =>
    (await channel.presence.get()).map(({ clientId }) => clientId).sort();

  test('lists each tab, also to a latecomer, until it closes', async () => {
    const tab = relay.connect({ token: await tokenFor('ada') });
    await tab.channels.get(room).presence.enter();
    await (await enterRoom('ada')).presence.enter();
    const latecomer = await enterRoom('bo');
    expect(await present(latecomer)).toEqual(['ada', 'ada']);
    tab.close();
    await expect.poll(() => present(latecomer)).toEqual(['ada']);
  });

  test('ends by itself after a connection is cut', async () => {
    const watcher = await enterRoom('bo');
    const { socket, send } = await rawSocket(await tokenFor('ada'), '&remainPresentFor=1000');
    send({ action: 10, channel: room });
    send({ action: 14, channel: room, msgSerial: 0, presence: [{ action: 2 }] });
    await expect.poll(() => present(watcher)).toEqual(['ada']);
    socket.terminate();
    await expect.poll(() => present(watcher)).toEqual([]);
  });
});

describe('tokens', () => {
  test.each([
    ['signed with another secret', { secret: 'guess' }, 40101],
    ['expired', { seconds: -1 }, 40142],
    ['good for more than a day', { seconds: 90_000 }, 40101],
  ])('one that is %s is refused', async (_, options, code) => {
    const { closed, errorCodes } = await rawSocket(await tokenFor('ada', options));
    await closed;
    expect(errorCodes()).toEqual([code]);
  });

  test('the connection ends with its token', async () => {
    const { closed, errorCodes } = await rawSocket(await tokenFor('ada', { seconds: 2 }));
    await closed;
    expect(errorCodes()).toEqual([40142]);
  });

  test('the SDK renews one that is about to expire, and listens on', async () => {
    const lifetimes = [36, 600];
    const authCallback = async (_, callback) =>
      callback(null, await tokenFor('ada', { seconds: lifetimes.shift() }));
    const heard = await collect(relay.connect({ authCallback }).channels.get(room));
    await expect.poll(() => lifetimes).toEqual([]);
    await restPublish({ name: 'after' });
    await expect.poll(() => heard.length).toBe(1);
  });

  test('a new token takes away the channels that it does not name, and cannot change the client', async () => {
    const { send, closed, errorCodes } = await rawSocket(await tokenFor('ada'));
    send({ action: 10, channel: room });
    send({ action: 17, auth: { accessToken: await tokenFor('ada', { channel: 'elsewhere' }) } });
    send({ action: 17, auth: { accessToken: await tokenFor('bo') } });
    await closed;
    expect(errorCodes()).toEqual([40160, 40102]);
  });
});

describe("Ably's limits", () => {
  const publishing = (messages, msgSerial = 0) => ({
    action: 15,
    channel: room,
    msgSerial,
    messages,
  });

  test('64 KiB pass, but not a byte more, nor the id of another client', async () => {
    const { frames, send } = await rawSocket(await tokenFor('a'));
    send(publishing([{ data: 'x'.repeat(65_535) }]));
    send(publishing([{ data: 'x'.repeat(65_536) }]));
    send(publishing([{ clientId: 'bo' }]));
    await expect
      .poll(() => frames.slice(1).map(({ error }) => error?.code))
      .toEqual([undefined, 40009, 40012]);
  });

  test('50 messages a second pass, per connection and per channel', async () => {
    const [ada, bo] = [
      await rawSocket(await tokenFor('ada')),
      await rawSocket(await tokenFor('bo')),
    ];
    vi.spyOn(Date, 'now').mockReturnValue(Date.now());
    for (let serial = 0; serial < 51; serial++) {
      ada.send(publishing([{}], serial));
    }
    await expect.poll(ada.errorCodes).toEqual([42911]);
    bo.send(publishing([{}]));
    await expect.poll(bo.errorCodes).toEqual([42913]);
  });

  test('rewind, which it does not implement, is refused and not ignored', async () => {
    const { send, closed, errorCodes } = await rawSocket(await tokenFor('ada'));
    send({ action: 10, channel: room, params: { rewind: '1' } });
    await closed;
    expect(errorCodes()).toEqual([40000]);
  });

  test('garbage or an oversized frame ends that connection only', async () => {
    const heard = await collect(await enterRoom('bo'));
    const token = await tokenFor('ada');
    await fc.assert(
      fc.asyncProperty(fc.oneof(fc.string(), fc.json()), async (garbage) => {
        const { socket, closed } = await rawSocket(token);
        socket.send(garbage);
        await closed;
      }),
      { numRuns: 20, examples: [['x'.repeat(600_000)], ['{"action":15}']] },
    );
    await restPublish({ name: 'still here' });
    await expect.poll(() => heard.length).toBe(1);
  });

  test("frames with odd fields never hang a connection, nor reach another's channel", async () => {
    const other = `${room}:other`;
    const heard = await collect(
      relay.connect({ token: await tokenFor('bo', { channel: other }) }).channels.get(other),
    );
    const odd = (...fitting) =>
      fc.oneof(
        fc.constantFrom(...fitting),
        fc.constantFrom(...fitting),
        fc.constantFrom(-1, 1e308, '', 'x'.repeat(70_000)),
        fc.jsonValue(),
      );
    const parts = fc.array(
      fc.record(
        { action: odd(2, 3), id: odd('a:0'), clientId: odd('ada', 'bo'), data: odd('x') },
        { requiredKeys: [] },
      ),
      { maxLength: 2 },
    );
    const frames = fc.record({
      action: odd(0, 10, 12, 14, 15, 17),
      channel: odd(room, other),
      msgSerial: odd(0),
      messages: parts,
      presence: parts,
    });

    const token = await tokenFor('ada');
    await fc.assert(
      fc.asyncProperty(
        fc.oneof(
          frames.map(JSON.stringify),
          fc.constant('['.repeat(100_000) + ']'.repeat(100_000)),
        ),
        async (frame) => {
          const { socket, closed } = await rawSocket(token);
          socket.send(frame);
          socket.send(JSON.stringify({ action: 7 }));
          await closed;
        },
      ),
      { numRuns: 150 },
    );
    expect(heard).toEqual([]);
    await (await enterRoom('cy')).publish('still', 'here');
  });
});
