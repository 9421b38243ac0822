import { nanoid } from 'nanoid';
import type { Write } from '@/lib/platform/browser/store/outbox';
import { openScope } from '@/lib/platform/browser/store/page';
import type { Order } from './prediction';

export function orderQueue(gameId: string): string {
  return `orders:${gameId}`;
}

/** Each order that the server takes raises the game's version by one. */
export function orderWrite(gameId: string, order: Order, version: number): Write {
  return {
    queue: orderQueue(gameId),
    id: nanoid(),
    sequence: 1,
    method: 'POST',
    path: `/api/autobattler/games/${gameId}/${'rounds' in order ? 'autoplay' : 'action'}`,
    body: { ...order, version },
    isPrerequisite: true,
  };
}

/** Before a game is read: false if orders of an earlier visit still wait for a connection. */
export async function sendEarlierOrders(gameId: string): Promise<boolean> {
  return (await openScope('autobattler')).flush(orderQueue(gameId));
}
