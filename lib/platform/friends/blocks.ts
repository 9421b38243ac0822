import { and, eq, inArray, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { stances } from '@/db/schema/friends';
import { type Refusal, refusals } from '../api/refusal';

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

/**
 * For a link that has led nowhere: tells a player if their own block is why. `hosts` are subqueries,
 * at least one, for those whom they would meet.
 */
export async function explainOwnBlock(
  playerId: string,
  hosts: readonly SQLWrapper[],
  otherwise: Refusal,
): Promise<Refusal> {
  const { fromId, toId, stance } = stances;
  const isBlock = and(
    eq(fromId, playerId),
    or(...hosts.map((host) => inArray(toId, host))),
    eq(stance, 'blocks'),
  );
  return (await db().$count(stances, isBlock)) > 0 ? refusals.blocked_by_you : otherwise;
}
