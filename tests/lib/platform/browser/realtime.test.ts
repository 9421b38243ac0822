// Ably's browser SDK against a scripted server on loopback, for what the relay never does.
import { once } from 'node:events';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { pause } from '@/lib/platform/browser/http';
import { request } from '@/lib/platform/browser/player';
import { Action, errors } from '@/local/relay/protocol';

vi.mock('@/lib/platform/browser/player', () => ({ request: vi.fn() }));
vi.mock('@/lib/platform/browser/http', () => ({ pause: vi.fn() }));

const CHANNEL = 'dungeon:room:peers';
const TOO_MANY_CONNECTIONS = { code: 40111, statusCode: 403, message: 'account restricted' };

beforeEach(() => {
  vi.stubGlobal('WebSocket', WebSocket);
  pause.mockReset();
  const ticket = { token: 'token', channel: 'dungeon:room', relay: 'same-origin' };
  request.mockResolvedValue({ ok: true, data: ticket });
});

/** Joins a room on a server that refuses the nth connection with `refusalOf(n)`, if that gives one. */
async function join(refusalOf = () => undefined) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  await once(server, 'listening');
  const room = { connections: 0, isLive: false, heard: [], published: 0, send: undefined };
  server.on('connection', (socket) => {
    const send = (frame) => socket.send(JSON.stringify(frame));
    const connectionId = `connection-${++room.connections}`;
    const error = refusalOf(room.connections);
    const connectionDetails = { clientId: 'ada', connectionKey: connectionId };
    room.send = send;
    send(
      error
        ? { action: Action.error, error }
        : { action: Action.connected, connectionId, connectionDetails },
    );
    socket.on('message', (text) => {
      const { action, channel, msgSerial } = JSON.parse(text);
      if (action === Action.attach) {
        send({ action: Action.attached, channel });
      } else if (action === Action.message) {
        room.published++;
        send({ action: Action.nack, msgSerial, count: 1, error: errors.channelRate });
      } else if (action === Action.close) {
        send({ action: Action.closed });
      }
    });
  });

  vi.stubGlobal('location', new URL(`http://127.0.0.1:${server.address().port}`));
  const life = new AbortController();
  onTestFinished(() => {
    life.abort();
    server.close();
  });
  const { joinPeers } = await import('@/lib/platform/browser/peer-channel');
  const listener = {
    onMessage: (data) => room.heard.push(data),
    onLive: (isLive) => Object.assign(room, { isLive }),
  };
  room.publish = joinPeers('dungeon', 'room', listener, life.signal);
  await expect.poll(() => room.isLive).toBe(true);
  return room;
}

const pausesInSeconds = () => pause.mock.calls.map(([ms]) => ms / 1000);

test.each([TOO_MANY_CONNECTIONS, errors.flooding])(
  'a connection refused with $statusCode and $code is tried ever more slowly, with jitter',
  async (refusal) => {
    const room = await join((count) => count <= 8 && refusal);
    const longest = [2, 4, 8, 16, 32, 60, 60, 60];
    const shares = pausesInSeconds().map((seconds, index) => seconds / longest[index]);
    expect(shares.map((share) => share >= 0.75 && share <= 1)).toEqual(longest.map(() => true));
    expect(new Set(shares).size).toBeGreaterThan(1);

    // One that has held for a while starts the count afresh.
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000, shouldAdvanceTime: true });
    room.send({ action: Action.error, error: refusal });
    await expect.poll(() => room.connections).toBe(10);
    expect(pausesInSeconds().at(-1)).toBeLessThanOrEqual(2);
  },
);

test('messages that are refused with 429 do not hold up later ones', async () => {
  const room = await join();
  await expect
    .poll(
      () => {
        room.publish({});
        return room.published;
      },
      { interval: 2 },
    )
    .toBeGreaterThan(50);
  expect(room.connections).toBe(1);
});

test("a page ignores its own replayed messages, but hears the same player's other tab", async () => {
  const room = await join();
  room.send({ action: Action.disconnected });
  await expect.poll(() => room.connections === 2 && room.isLive).toBe(true);

  for (const connectionId of ['connection-1', 'connection-2', 'other-tab']) {
    const messages = [{ clientId: 'ada', data: connectionId }];
    room.send({
      action: Action.message,
      channel: CHANNEL,
      id: connectionId,
      connectionId,
      messages,
    });
  }
  await expect.poll(() => room.heard).toEqual(['other-tab']);
});
