import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { Caller } from '@/lib/platform/api/caller';
import { isSelfOrFriend } from '@/lib/platform/friends/friends-of';
import { kv } from '@/lib/platform/kv';
import { describeError } from '@/lib/platform/log';
import { withRanks } from '../rules/progress';

export const TOP = 50;
const CACHE_SECONDS = 15;

interface Row {
  readonly playerId: string;
}

/** The condition that the player in this column is ranked beside the caller. */
export function isRival(column: SQLWrapper, caller: Caller, isAmongFriends: boolean): SQL {
  return isAmongFriends ? isSelfOrFriend(column, caller.playerId) : sql`true`;
}

/** The rows from KV if they are fresh enough. Without KV they are simply read each time. */
export async function cached<T>({ request }: Caller, key: string, read: () => Promise<T[]>) {
  const report = (error: unknown) => {
    request.log('warn', 'kv_down', describeError(error));
    return undefined;
  };
  const cached = await kv().get<{ rows: T[] }>(key).catch(report);
  if (cached) {
    return cached.rows;
  }
  const rows = await read();
  if (cached === null) {
    await kv().set(key, { rows }, { ex: CACHE_SECONDS }).catch(report);
  }
  return rows;
}

/**
 * Ranks the best rows, which may be a little old, together with the caller's own fresh one, so
 * that nobody misses the result they have just made. Player ids stay on the server.
 */
export function rank<T extends Row>(
  top: readonly T[],
  mine: (T & { readonly ahead: number }) | undefined,
  compare: (one: NoInfer<T>, other: NoInfer<T>) => number,
) {
  const { ahead = 0, ...own } = mine ?? {};
  const others = top.filter(({ playerId }) => playerId !== mine?.playerId);
  const ranked = withRanks(mine ? [own as T, ...others] : others, compare).map(
    ({ playerId, rank: place, ...shown }) => ({
      ...shown,
      rank: place,
      isMe: playerId === mine?.playerId,
    }),
  );
  const entries = ranked.slice(0, TOP);
  const me = ranked.find(({ isMe }) => isMe);
  return { entries, me: me ? { ...me, rank: entries.includes(me) ? me.rank : ahead + 1 } : null };
}
