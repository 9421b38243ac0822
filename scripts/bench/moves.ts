import { setTimeout } from 'node:timers/promises';
import { range } from '../../lib/engine/math';
import { createRandom } from '../../lib/engine/random';
import type { Server } from '../support/server';
import { ApiClient } from './api-client';
import { OnlineGame, type Players } from './online-game';
import { median } from './row';

export interface Scenario {
  /** Played at the same time. */
  readonly games: number;
  readonly rounds: number;
  /** The mean pause before a move. */
  readonly pauseMs: number;
}

export interface MoveSpeed {
  readonly movesPerSecond: number;
  readonly loneMoveMs: number;
}

export const WARM_UP: Scenario = { games: 20, rounds: 3, pauseMs: 0 };
export const LONE: Scenario = { games: 1, rounds: 10, pauseMs: 50 };
export const CROWDED: Scenario = { games: 100, rounds: 2, pauseMs: 0 };

export async function newPlayers({ url }: Server, options = {}): Promise<Players> {
  return [await ApiClient.guest(url, options), await ApiClient.guest(url, options)];
}

export async function measureMoves(server: Server): Promise<MoveSpeed> {
  await play(server, WARM_UP);
  const lone = await play(server, LONE);
  const crowded = await play(server, CROWDED);
  return { loneMoveMs: median(lone.latencies), movesPerSecond: crowded.movesPerSecond };
}

/** Games are opened and checked between the timed stretches. */
export async function play(server: Server, { games, rounds, pauseMs }: Scenario, terms = {}) {
  const random = createRandom(games, 'moves');
  const pairs = await Promise.all(range(games).map(() => newPlayers(server)));
  const latencies: number[] = [];
  let elapsedMs = 0;

  for (const _ of range(rounds)) {
    const running: OnlineGame[] = [];
    // One by one, since joins that are under way count as guesses from this one address.
    for (const players of pairs) {
      running.push(await OnlineGame.open(server, players, random, terms));
    }
    const start = performance.now();
    await Promise.all(
      running.map(async (game) => {
        while (!game.isOver) {
          if (pauseMs > 0) {
            await setTimeout(random.between(0, 2 * pauseMs));
          }
          const sentAt = performance.now();
          latencies.push((await game.move()) - sentAt);
        }
      }),
    );
    elapsedMs += performance.now() - start;
    await Promise.all(running.map((game) => game.close()));
  }
  return { latencies, movesPerSecond: (latencies.length * 1000) / elapsedMs };
}
