import { and, desc, eq, isNull, lte, or, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { challenges, entries, likes } from '@/db/schema/match3';
import { players } from '@/db/schema/players';
import { implement } from '@/lib/platform/api/app';
import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import { writeOnce } from '@/lib/platform/api/write-once';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { editorRefusals, type GalleryOrder, galleryRoutes } from '../editor/contract';
import { IS_SHARED_LEVEL, isSharedBy, LIKE_COUNT } from './shared-levels';

const PAGE_ROWS = 12;

export const galleryEndpoints = implement(galleryRoutes, {
  gallery: (caller, { query }) => readGallery(caller, query.order, query.page),

  setListed: (caller, { params: { id }, body: { isListed } }) =>
    writeOnce(caller, async () => {
      const isOwn = and(eq(challenges.id, id), isSharedBy(caller.playerId));
      return (await db().$count(challenges, isOwn)) > 0
        ? [db().update(challenges).set({ isListed }).where(isOwn)]
        : refusals.not_found;
    }),

  setLiked: (caller, { params, body }) => setLiked(caller, params.id, body.isLiked),
});

/** A level leaves it while its author is banned, and for those on either side of a block. */
async function readGallery(caller: Caller, order: GalleryOrder, page: number) {
  const { playerId } = caller;
  const results = db()
    .select({
      players: sql<number>`count(*)::int`.as('players'),
      winners: sql<number>`count(*) filter (where ${entries.isCompleted})::int`.as('winners'),
      isWon:
        sql<boolean>`count(*) filter (where ${entries.isCompleted} and ${entries.playerId} = ${playerId}) > 0`.as(
          'is_won',
        ),
    })
    .from(entries)
    .where(sql`${entries.challengeId} = ${challenges.id} and ${entries.playerId} <> ${challenges.creatorId}
      and ${entries.isFinished} and not ${entries.isRemoved}`)
    .as('results');
  const winRate = sql`results.winners::float / nullif(results.players, 0)`;
  const mostPlayed = sql`results.players desc`;
  const orders: Record<GalleryOrder, SQL[]> = {
    new: [],
    liked: [desc(LIKE_COUNT), mostPlayed],
    easiest: [sql`${winRate} desc nulls last`, mostPlayed],
    hardest: [sql`${winRate} asc nulls last`, mostPlayed],
  };

  const [rows] = await caller.read(
    db()
      .select({
        id: challenges.id,
        stage: challenges.stage,
        author: players.name,
        createdAt: challenges.createdAt,
        likes: LIKE_COUNT,
        players: sql<number>`results.players`,
        winners: sql<number>`results.winners`,
        isWon: sql<boolean>`results.is_won`,
      })
      .from(challenges)
      .innerJoin(players, eq(players.id, challenges.creatorId))
      .crossJoinLateral(results)
      .where(
        and(
          sql`${challenges.isListed}`,
          IS_SHARED_LEVEL,
          or(isNull(players.bannedUntil), lte(players.bannedUntil, Date.now())),
          mayMeet(playerId, challenges.creatorId),
        ),
      )
      .orderBy(...orders[order], desc(challenges.createdAt), challenges.id)
      .offset((page - 1) * PAGE_ROWS)
      .limit(PAGE_ROWS + 1),
  );
  return { levels: rows.slice(0, PAGE_ROWS), hasMore: rows.length > PAGE_ROWS };
}

function setLiked(caller: Caller, challengeId: string, isLiked: boolean) {
  const { playerId } = caller;
  return writeOnce(caller, async () => {
    const [level] = await db()
      .select({ authorId: challenges.creatorId, hasPlayed: entries.isFinished })
      .from(challenges)
      .leftJoin(
        entries,
        and(eq(entries.challengeId, challenges.id), eq(entries.playerId, playerId)),
      )
      .where(
        and(
          eq(challenges.id, challengeId),
          IS_SHARED_LEVEL,
          mayMeet(playerId, challenges.creatorId),
        ),
      );
    if (!level) {
      return refusals.not_found;
    }
    if (!isLiked) {
      return [
        db()
          .delete(likes)
          .where(and(eq(likes.challengeId, challengeId), eq(likes.playerId, playerId))),
      ];
    }
    return level.hasPlayed && level.authorId !== playerId
      ? [db().insert(likes).values({ challengeId, playerId }).onConflictDoNothing()]
      : editorRefusals.not_played;
  });
}
