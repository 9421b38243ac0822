// A token outlives the right to it. Wherever somebody who has lost that right may still hold one, the
// channel only says that there is something to read, and the route decides who reads it.
import { type SQLWrapper, sql } from 'drizzle-orm';
import { stances } from '@/db/schema/friends';
import { MINUTE } from '../time';
import { TOKEN_LIFETIME } from './token';

/** For a token that was being issued during the block, and for clocks that differ. */
const MARGIN = MINUTE;

/** The time of the latest block between one of these players and somebody else, or null. */
export function latestBlockOf(...playerIds: SQLWrapper[]) {
  const own = sql.join(playerIds, sql`, `);
  return sql<number | null>`(
    select (extract(epoch from max(block.created_at)) * 1000)::float8 from ${stances} as block
    where block.stance = 'blocks' and (block.from_id in (${own}) or block.to_id in (${own}))
      and (block.from_id in (${own}) and block.to_id in (${own})) is not true)`;
}

/** Whether a token from before that time may still be in use. */
export function mayHoldToken(shutOutAt: number | null): boolean {
  return shutOutAt !== null && Date.now() < shutOutAt + TOKEN_LIFETIME + MARGIN;
}
