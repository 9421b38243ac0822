import { setTimeout as sleep } from 'node:timers/promises';
import type Ably from 'ably';
import { range } from '../../lib/engine/math';
import { createRandom } from '../../lib/engine/random';
import type { State } from '../../lib/games/autobattler/contract';
import type { Party } from '../../lib/platform/parties/contract';
import { COALESCED_EVENT, WINDOW_MS } from '../../lib/platform/realtime/coalescing';
import type { Ticket } from '../../lib/platform/realtime/contract';
import { HOUR, SECOND } from '../../lib/platform/time';
import { STEPS } from '../support/party-players';
import { connectToRelay } from '../support/relay-client';
import type { Server } from '../support/server';
import { ApiClient } from './api-client';
import { type Area, atMost, type Row } from './row';

const PEOPLE = 8;
const ROUND_MS = 30 * SECOND;
/** Each player acts this often, on average and without a break, and chats or cheers once a round. */
const STEP_MS = 2 * SECOND;
/** Ably counts a message for each 5 KiB that it has begun. */
const MESSAGE_BYTES = 5 * 1024;

/** A write's event goes out before its answer, so the read that it asks for may begin sooner. */
const EVENT_LEAD_MS = 20;

interface Span {
  readonly from: number;
  readonly to: number;
}

const OPTIONS = { 'connect-four': {}, match3: { boards: 5 }, autobattler: {}, raycaster: {} };
type Game = keyof typeof OPTIONS;

/** Eight scripted players and a big screen, on the channels that their pages would use. */
export const party: Area = async (server) => {
  const rows: Row[] = [];
  for (const game of Object.keys(OPTIONS) as Game[]) {
    const { messages, perSecond, slowestMs } = await new Round(server, game).play();
    rows.push(
      atMost(60_000, `${game}: messages in an hour`, (messages * HOUR) / ROUND_MS, 'messages'),
      atMost(50, `${game}: most publishes on one channel in a second`, perSecond, 'messages'),
      atMost(2000, `${game}: longest until an action shows to a watcher`, slowestMs, 'ms'),
    );
  }
  return rows;
};

class Round {
  private readonly connections: Ably.Realtime[] = [];
  private readonly published = new Map<string, { second: string; units: number }>();
  private delivered = 0;
  private readonly writes: Span[] = [];
  /** The watcher's. */
  private readonly reads: Promise<Span>[] = [];
  private path = '';

  constructor(
    private readonly server: Server,
    private readonly game: Game,
  ) {}

  async play() {
    const { game } = this;
    const screen = await ApiClient.guest(this.server.url);
    const host = await ApiClient.guest(this.server.url);
    const guests = await Promise.all(range(PEOPLE - 1).map(() => ApiClient.guest(this.server.url)));
    const { partyId, code } = await host.call<{ partyId: string; code: string }>(
      '/api/parties',
      {},
    );
    this.path = `/api/parties/${partyId}`;
    await Promise.all(guests.map((guest) => guest.call('/api/parties/join', { code })));
    const players = [host, ...guests];
    await Promise.all(players.map((player) => this.listen(player, 'party', partyId, true)));
    const watched = await this.listen(screen, 'party', partyId, false);

    this.published.clear();
    this.delivered = 0;
    const { round } = await host.call<Party>(`${this.path}/rounds`, {
      game,
      options: OPTIONS[game],
    });
    const boards = await this.listen(screen, 'party', `${round?.id}`, false);
    // At the auto-battler's table, it is the players who scout.
    for (const channel of game === 'autobattler' ? [] : [watched, boards]) {
      this.watch(channel, () => screen.call(`${this.path}/screen`));
    }
    const endsAt = performance.now() + ROUND_MS;
    await Promise.all(players.map((player, seat) => this.playSeat(player, seat, endsAt)));
    await sleep(2 * WINDOW_MS);
    return this.sumUp();
  }

  private async playSeat(client: ApiClient, seat: number, endsAt: number): Promise<void> {
    const random = createRandom(seat, this.game);
    const player = {
      call: async <T>(path: string, body?: object, method?: string) => {
        const from = performance.now();
        const answer = await client.call<T>(path, body, method);
        if (body && isVisible(path, body)) {
          this.writes.push({ from, to: performance.now() });
        }
        return answer;
      },
    };
    const remark =
      seat % 2 ? (['chat', { text: 'Nice' }] as const) : (['emotes', { emote: 'wow' }] as const);
    const remarking = sleep(random.between(0, ROUND_MS)).then(() =>
      client.call(`${this.path}/${remark[0]}`, remark[1]),
    );
    let followed: string | undefined;
    while (performance.now() < endsAt) {
      const matchId = (await client.call<Party>(this.path)).round?.matchId;
      if (matchId && matchId !== followed) {
        followed = matchId;
        await this.followMatch(client, matchId, seat);
      }
      if (matchId) {
        const haste = this.game === 'autobattler' ? 0.1 : 0;
        await STEPS[this.game]({ player, matchId, random, haste }).catch(unlessTooLate);
      }
      await sleep(random.between(STEP_MS / 2, 1.5 * STEP_MS));
    }
    await remarking;
  }

  private async followMatch(client: ApiClient, matchId: string, seat: number): Promise<void> {
    if (this.game === 'connect-four') {
      await this.listen(client, this.game, matchId, true);
    } else if (this.game === 'autobattler') {
      const read = () => client.call<State>(`/api/autobattler/games/${matchId}`);
      const channel = await this.listen(
        client,
        this.game,
        `${(await read()).table?.channel}`,
        false,
      );
      if (seat === 0) {
        this.watch(channel, read);
        this.writes.length = 0;
      }
    }
  }

  private async listen(client: ApiClient, kind: string, id: string, isPresent: boolean) {
    const ticket = await client.call<Ticket>(`/api/realtime/token?game=${kind}&id=${id}`);
    const connection = connectToRelay(this.server.port, { token: ticket.token });
    this.connections.push(connection);
    const channel = connection.channels.get(ticket.channel);
    const count = (message: Ably.InboundMessage | Ably.PresenceMessage) => {
      const units = Math.ceil(JSON.stringify(message.data ?? '').length / MESSAGE_BYTES);
      const second = `${channel.name} ${Math.floor(message.timestamp / SECOND)}`;
      this.published.set(`${channel.name} ${message.id}`, { second, units });
      this.delivered += units;
    };
    await Promise.all([channel.subscribe(count), channel.presence.subscribe(count)]);
    if (isPresent) {
      await channel.presence.enter();
    }
    return channel;
  }

  /** Reads when a page would. */
  private watch(channel: Ably.RealtimeChannel, read: () => Promise<unknown>): void {
    const readAfter = async (ms: number) => {
      await sleep(ms);
      const from = performance.now();
      await read();
      return { from, to: performance.now() };
    };
    channel.subscribe([COALESCED_EVENT, 'Changed', 'Stepped'], ({ name }) => {
      this.reads.push(readAfter(name === COALESCED_EVENT ? WINDOW_MS : 0));
    });
  }

  private async sumUp() {
    const reads = await Promise.all(this.reads);
    const publishes = [...this.published.values()];
    const seconds = publishes.map(({ second }) => second);
    // Only a read that began after a write's event can be counted on to show it.
    const delays = this.writes.map(({ from: sent, to: answered }) => {
      const showing = reads.filter(({ from }) => from >= answered - EVENT_LEAD_MS);
      return Math.min(...showing.map(({ to }) => to - sent));
    });
    const result = {
      messages: this.delivered + publishes.reduce((sum, { units }) => sum + units, 0),
      perSecond: Math.max(...seconds.map((one) => seconds.filter((other) => other === one).length)),
      slowestMs: Math.max(...delays),
    };
    for (const connection of this.connections) {
      connection.close();
    }
    return result;
  }
}

/** A deadline may pass between a step's read and its write. */
function unlessTooLate(error: Error): void {
  if (!/answered (400|409)/.test(error.message) || error.message.includes('"conflict"')) {
    throw error;
  }
}

/** Taking up an attempt or a run changes nothing, and a purchase or a sale may stay on the secret bench. */
function isVisible(path: string, { action }: { action?: string }): boolean {
  return !/\/(attempts|runs)$/.test(path) && action !== 'buy' && action !== 'sell';
}
