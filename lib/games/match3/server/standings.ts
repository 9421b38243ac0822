import { and, desc, eq, gt, isNull, or, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { attempts, challenges, entries } from '@/db/schema/match3';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { publish } from '@/lib/platform/realtime/publish';
import { latestBlockOf, mayHoldToken } from '@/lib/platform/realtime/stale-tokens';
import { eventChannel } from '@/lib/platform/realtime/token';
import { compareResults } from '../rules/progress';
import type { AttemptRow } from './attempts';
import { cached, isRival, rank, TOP } from './ranking';

const { playerId, attemptId, score, moveCount, isCompleted, isFinished } = entries;
const shown = { name: players.name, attemptId, score, moveCount, isCompleted, isFinished };

/** An author has an entry at their own level if they played it as a guest, and then signed in. */
export function isNotAuthor(player: SQLWrapper, challenge: SQLWrapper | string): SQL {
  return sql`${player} is distinct from (
    select own.creator_id from ${challenges} as own
    where own.id = ${challenge} and own.author_score is not null)`;
}

/** A score that an admin has removed stays as a finished entry without points or an attempt. */
const IS_NOT_REMOVED = or(
  gt(score, 0),
  eq(isFinished, false),
  sql`exists (select from ${attempts} as played where played.id = ${attemptId})`,
);

/** A shared challenge lists those still playing too, and is never cached. */
export async function readStandings(
  caller: Caller,
  challengeId: string,
  { isDaily, isAmongFriends }: Record<'isDaily' | 'isAmongFriends', boolean>,
) {
  const inChallenge = and(eq(entries.challengeId, challengeId), isNotAuthor(playerId, challengeId));
  const ahead = sql`(
    select count(*) from ${entries} as rival
    where rival.challenge_id = ${challengeId} and (rival.is_finished or ${!isDaily})
      and ${isRival(sql`rival.player_id`, caller, isAmongFriends)}
      and ${isNotAuthor(sql`rival.player_id`, challengeId)}
      and (rival.is_completed, rival.score) > (${isCompleted}, ${score}))`.mapWith(Number);
  const readTop = () =>
    db()
      .select({ playerId, ...shown })
      .from(entries)
      .innerJoin(players, eq(players.id, playerId))
      .where(
        and(
          inChallenge,
          isDaily ? eq(isFinished, true) : undefined,
          IS_NOT_REMOVED,
          isRival(playerId, caller, isAmongFriends),
        ),
      )
      .orderBy(desc(isCompleted), desc(score))
      .limit(TOP);

  const [top, [mine]] = await Promise.all([
    isDaily && !isAmongFriends ? cached(caller, `match3:daily:${challengeId}`, readTop) : readTop(),
    db()
      .select({ playerId, ...shown, ahead })
      .from(entries)
      .innerJoin(players, eq(players.id, playerId))
      .where(and(inChallenge, eq(playerId, caller.playerId))),
  ]);
  return rank(top, mine, compareResults);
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
