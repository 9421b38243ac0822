import { nanoid } from 'nanoid';
import type { Query } from '@/lib/platform/browser/client';
import { UNREACHABLE } from '@/lib/platform/browser/http';
import type { Write } from '@/lib/platform/browser/store/outbox';
import { openScope } from '@/lib/platform/browser/store/page';
import type { State } from '../contract';
import { api, client } from './api';
import type { Order } from './prediction';

export function orderQueue(gameId: string): string {
  return `orders:${gameId}`;
}

/** The record that says why a game's orders were dropped, whichever page sent them. */
export function refusalName(gameId: string): string {
  return `refusal/${gameId}`;
}

/** Each order that the server takes raises the seat's version by one. */
export function orderWrite(gameId: string, order: Order, version: number, round: number): Write {
  const params = { game_id: gameId };
  const request =
    'rounds' in order
      ? client.plan.post('/api/autobattler/games/{game_id}/autoplay', {
          params,
          body: { rounds: order.rounds, version },
        })
      : client.plan.post('/api/autobattler/games/{game_id}/action', {
          params,
          body: { ...order, version, round },
        });
  const place = { queue: orderQueue(gameId), id: nanoid(), sequence: 1 };
  return { ...request, ...place, isPrerequisite: true, refusalTo: refusalName(gameId) };
}

/** Reads a game once the orders that an earlier visit left have been answered. */
export function gameQuery(gameId: string): Query<State> {
  return {
    key: ['autobattler', gameId],
    async load() {
      const isSent = await (await openScope('autobattler')).flush(orderQueue(gameId));
      return isSent ? api.read(gameId) : UNREACHABLE;
    },
  };
}
