import type Ably from 'ably';
import type { Random } from '../../lib/engine/random';
import {
  boardOf,
  CLASSIC_SIZE,
  drop,
  isOver,
  openColumns,
} from '../../lib/games/connect-four/rules/board';
import { POOLS } from '../../lib/games/connect-four/rules/terms';
import type { Ticket } from '../../lib/platform/realtime/contract';
import { connectToRelay } from '../support/relay-client';
import type { Server } from '../support/server';
import type { ApiClient } from './api-client';

const API = '/api/connect-four';
const HEARING_LIMIT_MS = 30_000;

export const RATED = { rated: true, timeControl: POOLS.rapid };

export type Players = readonly [ApiClient, ApiClient];

/** A game of random moves on 7×6, whose players listen to its channel as their pages would. */
export class OnlineGame {
  private board = boardOf(CLASSIC_SIZE, []);
  private readonly connections: Ably.Realtime[] = [];
  private onHeard: (seat: number, ply: number) => void = () => undefined;

  private constructor(
    private readonly id: string,
    private readonly players: Players,
    private readonly random: Random,
  ) {}

  static async open(server: Server, players: Players, random: Random, terms = {}) {
    const lobby = { playerName: 'One', fieldSize: CLASSIC_SIZE, ...terms };
    const { gameId, gameCode } = await players[0].call<{ gameId: string; gameCode: string }>(
      `${API}/games`,
      lobby,
    );
    await players[1].call(`${API}/join`, { playerName: 'Two', gameCode });
    const game = new OnlineGame(gameId, players, random);
    await Promise.all(players.map((player, seat) => game.listen(server, player, seat)));
    return game;
  }

  get isOver(): boolean {
    return isOver(this.board);
  }

  /** Gives the time, by `performance.now()`, at which the opponent's client had the move. */
  async move(): Promise<number> {
    const ply = this.board.moves.length;
    const column = this.random.pick(openColumns(this.board));
    let timer: NodeJS.Timeout | undefined;
    const heard = new Promise<number>((resolve, reject) => {
      timer = setTimeout(() => reject(new Error('A move was not heard.')), HEARING_LIMIT_MS);
      this.onHeard = (seat, told) =>
        seat !== ply % 2 && told === ply + 1 && resolve(performance.now());
    });
    const sent = this.players[ply % 2]?.call(`${API}/games/${this.id}/drop`, { column, ply });
    const [heardAt] = await Promise.all([heard, sent]).finally(() => clearTimeout(timer));
    const next = drop(this.board, column);
    this.board = typeof next === 'string' ? this.board : next;
    return heardAt;
  }

  /** What the waiting player's page does after a silence. */
  async check(): Promise<void> {
    await this.players[(this.board.moves.length + 1) % 2]?.call(`${API}/games/${this.id}`);
  }

  /** Throws unless the server has stored exactly what was played, and rated a rated result. */
  async close(): Promise<void> {
    for (const connection of this.connections) {
      connection.close();
    }
    const { moves, state, rated, ratings } = await this.players[0].call<{
      moves: number[];
      state: string;
      rated: boolean;
      ratings: { change: number | null }[] | null;
    }>(`${API}/games/${this.id}`);
    const isUnrated = rated && this.isOver && typeof ratings?.[0]?.change !== 'number';
    if (`${moves}` !== `${this.board.moves}` || (state === 'Ended') !== this.isOver || isUnrated) {
      throw new Error(
        `The game was stored as ${state} after [${moves}], not [${this.board.moves}].`,
      );
    }
  }

  private async listen({ port }: Server, player: ApiClient, seat: number): Promise<void> {
    const ticket = await player.call<Ticket>(`/api/realtime/token?game=connect-four&id=${this.id}`);
    const connection = connectToRelay(port, { token: ticket.token });
    this.connections.push(connection);
    const channel = connection.channels.get(ticket.channel);
    await channel.subscribe('FieldUpdated', ({ data }) => this.onHeard(seat, data.ply));
    await channel.presence.enter();
    await player.call(`${API}/games/${this.id}`);
  }
}
