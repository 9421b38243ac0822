import { expect } from 'vitest';
import { collect } from '../../../support/realtime';
import { guest } from '../../../support/site';

export const API = '/api/connect-four';

export function join(client, gameCode, playerName = 'Bo', headers = {}) {
  return client.post(`${API}/join`, { playerName, gameCode }, headers);
}

/** The routes of one game. */
export function tableFor(id) {
  const path = `${API}/games/${id}`;
  return {
    id,
    read: async (client) => (await client.get(path)).body,
    drop: (client, column, ply, headers = {}) =>
      client.post(`${path}/drop`, { column, ply }, headers),
    act: (client, action, headers = {}) => client.post(`${path}/${action}`, {}, headers),
  };
}

/** Ada waits in a lobby. */
export async function lobby(fieldSize = { x: 7, y: 6 }, terms = {}) {
  const ada = await guest();
  const { body } = await ada.post(`${API}/games`, { playerName: 'Ada', fieldSize, ...terms });
  return { ada, code: body.gameCode, ...tableFor(body.gameId) };
}

/** Ada and Bo have both seen their game, and played the columns. `game` is the last answer. */
export async function running(columns = [], fieldSize = undefined, terms = {}) {
  const table = await lobby(fieldSize, terms);
  const bo = await guest();
  await join(bo, table.code);
  let game = await table.read(table.ada);
  for (const [ply, column] of columns.entries()) {
    const reply = await table.drop(ply % 2 ? bo : table.ada, column, ply);
    expect(reply.outcome).toBe('200');
    game = reply.body;
  }
  return { ...table, bo, game };
}

/** Listens to a game through Ably's SDK, with the token that the site gives this client. */
export async function tuneIn(site, client, id) {
  const { body: ticket } = await client.get(`/api/realtime/token?game=connect-four&id=${id}`);
  const connection = site.relay.connect({ token: ticket.token });
  const channel = connection.channels.get(ticket.channel);
  const events = await collect(channel);
  return { connection, channel, events, names: () => events.map(({ name }) => name) };
}

/** Another game of two players who have met before. */
export async function between(ada, bo, terms) {
  const wish = { playerName: 'Ada', fieldSize: { x: 7, y: 6 }, ...terms };
  const { body } = await ada.post(`${API}/games`, wish);
  await join(bo, body.gameCode);
  return tableFor(body.gameId);
}

export async function befriend(one, other) {
  await one.post('/api/friends', { id: other.player.id });
  await other.post('/api/friends', { id: one.player.id });
}
