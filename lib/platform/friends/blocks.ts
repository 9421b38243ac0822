import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { stances } from '@/db/schema/friends';

/**
 * The condition that neither of the two has blocked the other. Every way of meeting asks this one,
 * and then answers as if there were nobody to meet, since a blocked player is not told.
 */
export function mayMeet(playerId: SQLWrapper | string, other: SQLWrapper | string): SQL {
  return sql`not exists (
    select from ${stances} as block where block.stance = 'blocks' and (
      (block.from_id = ${playerId} and block.to_id = ${other}) or
      (block.from_id = ${other} and block.to_id = ${playerId})))`;
}
