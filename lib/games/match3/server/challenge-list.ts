import { and, desc, eq, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { challenges, entries } from '@/db/schema/match3';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { mayMeet } from '@/lib/platform/friends/blocks';
import type { Texts } from '@/lib/platform/language';

const PAGE_ROWS = 30;

/** The shared challenges and levels that the caller has made or played, the newest first. */
export async function listChallenges(caller: Caller, page: number) {
  const { playerId } = caller;
  const ownIds = sql`array(
    select id from ${challenges} where creator_id = ${playerId}
    union select challenge_id from ${entries} where player_id = ${playerId})`;
  const [rows] = await caller.read(
    db()
      .select({
        id: challenges.id,
        name: sql<Texts>`${challenges.stage} -> 'name'`,
        creator: players.name,
        isMine: sql<boolean>`${challenges.creatorId} is not distinct from ${playerId}`,
        isOwnLevel: sql<boolean>`${challenges.authorScore} is not null`,
        players: sql<number>`(select count(*)::int from ${entries} as played
          where played.challenge_id = ${challenges.id} and not played.is_removed)`,
        createdAt: challenges.createdAt,
      })
      .from(challenges)
      .leftJoin(players, eq(players.id, challenges.creatorId))
      .where(
        and(
          sql`${challenges.id} = any(${ownIds})`,
          isNull(challenges.day),
          isNull(challenges.roundId),
          eq(challenges.isTakenDown, false),
          mayMeet(playerId, challenges.creatorId),
        ),
      )
      .orderBy(desc(challenges.createdAt), challenges.id)
      .offset((page - 1) * PAGE_ROWS)
      .limit(PAGE_ROWS + 1),
  );
  return { challenges: rows.slice(0, PAGE_ROWS), hasMore: rows.length > PAGE_ROWS };
}
