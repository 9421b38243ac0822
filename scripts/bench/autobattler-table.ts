import { range } from '../../lib/engine/math';
import type { State } from '../../lib/games/autobattler/contract';
import type { Party } from '../../lib/platform/parties/contract';
import { GAMES } from '../autobattler/large-fight';
import type { Server } from '../support/server';
import { ApiClient } from './api-client';
import { atMost, figure, millisecondsFor, percentile, type Row } from './row';

const PEOPLE = 8;
const GAMES_PLAYED = 5;
/** Round 3-1 follows. */
const ROUNDS_BEFORE = 10;
/** They fit the planning time. The first game's are for warming up. */
const VOLLEYS = 48;

interface Player {
  readonly client: ApiClient;
  state: State;
}

/** Eight people act at the same moment: at one table, and by turns each in a solo game. */
export async function actionsAtOnce({ url }: Server): Promise<Row[]> {
  const samples = { table: [] as number[], solo: [] as number[], lone: [] as number[] };
  for (let game = -1; game < GAMES_PLAYED; game++) {
    const clients = await Promise.all(range(PEOPLE).map(() => ApiClient.guest(url)));
    const solo = await prepare(
      clients,
      async (client) => (await client.call<State>(GAMES, {})).game_id,
    );
    const tableId = await openTable(clients);
    const table = await prepare(clients, async () => tableId);
    const groups = [
      ['table', table],
      ['solo', solo],
      ['lone', solo.slice(0, 1)],
    ] as const;
    for (const volley of range(VOLLEYS)) {
      for (const [name, players] of groups) {
        const times = await Promise.all(players.map((player) => act(player, volley)));
        samples[name].push(...(game < 0 ? [] : times));
      }
    }
  }
  const [table, solo] = [percentile(samples.table, 95), percentile(samples.solo, 95)];
  return [
    atMost(2, 'eight actions at once: p95 at one table over p95 in solo games', table / solo, '×'),
    figure('eight actions at once at one table: p95', table, 'ms'),
    figure('eight actions at once in solo games: p95', solo, 'ms'),
    figure('a solo action on an idle server: p95', percentile(samples.lone, 95), 'ms'),
  ];
}

async function openTable([host, ...guests]: readonly ApiClient[]): Promise<string> {
  if (!host) {
    throw new Error('A party needs a host.');
  }
  const { partyId, code } = await host.call<{ partyId: string; code: string }>('/api/parties', {});
  await Promise.all(guests.map((guest) => guest.call('/api/parties/join', { code })));
  const { round } = await host.call<Party>(`/api/parties/${partyId}/rounds`, {
    game: 'autobattler',
    options: { mode: 'full', difficulty: 'medium' },
  });
  return round?.matchId ?? '';
}

async function prepare(
  clients: readonly ApiClient[],
  idOf: (client: ApiClient) => Promise<string>,
) {
  const games = [];
  for (const client of clients) {
    const path = `${GAMES}/${await idOf(client)}`;
    await client.call(`${path}/autoplay`, { rounds: ROUNDS_BEFORE });
    games.push({ client, path });
  }
  return Promise.all(
    games.map(async ({ client, path }) => ({ client, state: await client.call<State>(path) })),
  );
}

/** With the version, so a 409 would stop the run. */
function act(player: Player, volley: number): Promise<number> {
  const { game_id, version } = player.state;
  const body = { ...chooseAction(player.state, volley), version };
  return millisecondsFor(async () => {
    player.state = await player.client.call<State>(`${GAMES}/${game_id}/action`, body);
  });
}

/** Rerolls, buys and sells by turns as far as the gold goes, and otherwise moves a unit. */
function chooseAction({ gold, reroll_cost, shop, bench, board }: State, volley: number): object {
  // Buying a third copy would merge it into a unit that is not to be sold.
  const slot = shop.findIndex((offer) => offer && offer.cost <= gold && !offer.upgrade);
  const spare = bench.find((unit) => unit);
  const choices = [
    gold >= reroll_cost && { action: 'reroll' },
    slot >= 0 && bench.includes(null) && { action: 'buy', slot },
    spare && { action: 'sell', unit_id: spare.unit_id },
  ];
  const move = { action: 'move', unit_id: board[0]?.unit_id, to: { x: volley % 7, y: 1 } };
  return choices[volley % (choices.length + 1)] || move;
}
