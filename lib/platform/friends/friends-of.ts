import { type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { stances } from '@/db/schema/friends';

/** A query for the ids of the player's friends. */
export function friendsOf(playerId: string): SQL {
  return sql`
    select mine.to_id from ${stances} as mine
    join ${stances} as theirs on theirs.from_id = mine.to_id and theirs.to_id = mine.from_id
    where mine.from_id = ${playerId} and mine.stance = 'likes' and theirs.stance = 'likes'`;
}

/** The condition that narrows a leaderboard to the player and their friends. */
export function isSelfOrFriend(column: SQLWrapper, playerId: string): SQL {
  return sql`${column} = any(array(${friendsOf(playerId)}) || ${playerId}::uuid)`;
}
