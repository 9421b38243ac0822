import type Ably from 'ably';
import type { Ticket } from '../../lib/platform/realtime/contract';
import { ApiClient } from '../bench/api-client';
import { connectToRelay } from '../support/relay-client';
import type { Server } from '../support/server';

const API = '/api/connect-four';
const SIDE = 16;
/** In this order, row by row, colours change every second column and every row: nobody gets four. */
const ROW = [0, 2, 1, 3, 4, 6, 5, 7, 8, 10, 9, 11, 12, 14, 13, 15];

export const MAX_PLIES = SIDE * SIDE - 1;

export type Timer = <T>(route: string, call: () => Promise<T>) => Promise<T>;

/** One online game between two guests, each of whom listens to its channel as a page does. */
export class Table {
  ply = 0;
  private readonly heard: Set<number>[] = [];
  private readonly connections: Ably.Realtime[] = [];

  private constructor(
    private readonly id: string,
    private readonly players: readonly [ApiClient, ApiClient],
  ) {}

  static async open({ url, port }: Server, time: Timer): Promise<Table> {
    const guest = () => time('guest', () => ApiClient.guest(url));
    const [first, second] = [await guest(), await guest()];
    const lobby = { playerName: 'One', fieldSize: { x: SIDE, y: SIDE } };
    const { gameId, gameCode } = await time('create', () =>
      first.call<{ gameId: string; gameCode: string }>(`${API}/games`, lobby),
    );
    await time('join', () => second.call(`${API}/join`, { playerName: 'Two', gameCode }));

    const table = new Table(gameId, [first, second]);
    for (const player of table.players) {
      const ticket = await time('token', () =>
        player.call<Ticket>(`/api/realtime/token?game=connect-four&id=${gameId}`),
      );
      await table.listen(port, ticket);
    }
    await time('read', () => table.storedPly());
    return table;
  }

  async move(): Promise<void> {
    const { ply } = this;
    const isOddRow = Math.floor(ply / SIDE) % 2 === 1;
    const column = ROW[(ply % SIDE) ^ Number(isOddRow)];
    await this.players[ply % 2]?.call(`${API}/games/${this.id}/drop`, { column, ply });
    this.ply++;
  }

  async storedPly(): Promise<number> {
    return (await this.players[0].call<{ ply: number }>(`${API}/games/${this.id}`)).ply;
  }

  /** How often a player has not been told of a move. */
  get unheard(): number {
    return this.heard.reduce((sum, plies) => sum + this.ply - plies.size, 0);
  }

  close(): void {
    for (const connection of this.connections) {
      connection.close();
    }
  }

  private async listen(port: number, { token, channel: name }: Ticket): Promise<void> {
    const connection = connectToRelay(port, { token });
    const plies = new Set<number>();
    this.connections.push(connection);
    this.heard.push(plies);
    const channel = connection.channels.get(name);
    await channel.subscribe('FieldUpdated', ({ data }) => plies.add(data.ply));
    await channel.presence.enter();
  }
}
