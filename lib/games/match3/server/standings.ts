import { and, eq, gt, isNull, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { challenges, entries } from '@/db/schema/match3';
import { players } from '@/db/schema/players';
import { runs } from '@/db/schema/runs';
import type { Caller } from '@/lib/platform/api/caller';
import { isSelfOrFriend } from '@/lib/platform/friends/friends-of';
import { readLeaderboard } from '@/lib/platform/leaderboards/read';
import { publish } from '@/lib/platform/realtime/publish';
import { latestBlockOf, mayHoldToken } from '@/lib/platform/realtime/stale-tokens';
import { eventChannel } from '@/lib/platform/realtime/token';
import { dailyCourse } from '@/lib/platform/runs/addresses';
import { boardOf } from '@/lib/platform/runs/leaderboard';
import { WIN_MERIT } from '../rules/daily';
import type { AttemptRow } from './attempts';

const { playerId, attemptId, score, moveCount, isCompleted, isFinished } = entries;
const standing = { attemptId, score, moveCount, isCompleted, isFinished };
const shown = { name: players.name, ...standing };
const MERIT = sql`(${isCompleted}::int * ${WIN_MERIT}::bigint + ${score})`;
const IS_NOT_REMOVED = eq(entries.isRemoved, false);

/** An author has an entry at their own level if they played it as a guest, and then signed in. */
export function isNotAuthor(player: SQLWrapper, challenge: SQLWrapper | string): SQL {
  return sql`${player} is distinct from (
    select own.creator_id from ${challenges} as own
    where own.id = ${challenge} and own.author_score is not null)`;
}

/** A shared challenge lists those still playing too. */
export function readStandings(caller: Caller, challengeId: string, isAmongFriends: boolean) {
  const where = and(
    eq(entries.challengeId, challengeId),
    IS_NOT_REMOVED,
    isNotAuthor(playerId, challengeId),
  );
  return readLeaderboard(
    caller,
    { playerId, where, merit: MERIT, fields: standing },
    isAmongFriends,
  );
}

/** A daily's standings are its finished runs. Until the caller's is one, `me` is their entry. */
export async function readDailyStandings(
  caller: Caller,
  challengeId: string,
  day: string,
  isAmongFriends: boolean,
) {
  const board = boardOf('match3', dailyCourse(day));
  const fields = {
    attemptId: runs.id,
    score: sql<number>`${runs.score}`,
    moveCount: sql<number>`(${runs.figures} ->> 'moves')::int`,
    isCompleted: sql<boolean>`${runs.merit} >= ${WIN_MERIT}`,
    isFinished: sql<boolean>`true`,
  };
  const rivals = isAmongFriends ? isSelfOrFriend(runs.playerId, caller.playerId) : undefined;
  const rank = sql<number>`(select 1 + count(*)::int from ${runs} where ${and(board.where, rivals, gt(runs.merit, MERIT))})`;
  const [standings, [open]] = await Promise.all([
    readLeaderboard(caller, { ...board, fields }, isAmongFriends),
    db()
      .select({ ...shown, rank, isMe: sql<boolean>`true` })
      .from(entries)
      .innerJoin(players, eq(players.id, playerId))
      .where(
        and(
          eq(entries.challengeId, challengeId),
          eq(playerId, caller.playerId),
          eq(isFinished, false),
        ),
      ),
  ]);
  return { ...standings, me: standings.me ?? open ?? null };
}

/** Tells the other players of a shared challenge where this attempt stands, if it is one that ranks. */
export async function announceEntry(caller: Caller, { id, challengeId }: AttemptRow) {
  if (!challengeId) {
    return;
  }
  const [row] = await db()
    .select({ entry: shown, blockedAt: latestBlockOf(challenges.creatorId) })
    .from(entries)
    .innerJoin(players, eq(players.id, playerId))
    .innerJoin(challenges, and(eq(challenges.id, challengeId), isNull(challenges.day)))
    .where(
      and(
        eq(entries.challengeId, challengeId),
        eq(playerId, caller.playerId),
        eq(attemptId, id),
        IS_NOT_REMOVED,
        isNotAuthor(playerId, challengeId),
      ),
    );
  if (row) {
    const { entry, blockedAt } = row;
    await publish(
      eventChannel('match3', challengeId),
      `${id}-${entry.moveCount}-${entry.isFinished}`,
      [
        mayHoldToken(blockedAt)
          ? { name: 'Changed', data: {} }
          : { name: 'StandingChanged', data: entry },
      ],
      caller.request.log,
    );
  }
}
