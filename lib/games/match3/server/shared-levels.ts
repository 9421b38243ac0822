// Conditions and figures for queries on `challenges` that are players' own levels.
import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { challenges, likes } from '@/db/schema/match3';

export const IS_OWN_LEVEL = isNotNull(challenges.authorScore);
export const IS_SHARED_LEVEL = and(IS_OWN_LEVEL, eq(challenges.isTakenDown, false));

/** An author has a like on their own level if they gave it as a guest, and then signed in. */
export const LIKE_COUNT = sql<number>`(
  select count(*)::int from ${likes} as given where given.challenge_id = ${challenges}.id
    and given.player_id is distinct from ${challenges}.creator_id)`;

export function isLikedBy(playerId: string) {
  return sql<boolean>`exists (
    select from ${likes} as given
    where given.challenge_id = ${challenges}.id and given.player_id = ${playerId})`;
}

export function isSharedBy(playerId: string) {
  return and(eq(challenges.creatorId, playerId), IS_SHARED_LEVEL);
}
