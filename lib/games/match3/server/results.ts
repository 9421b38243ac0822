import { and, eq, getTableColumns, isNull, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import {
  attempts,
  campaignProgress,
  challenges,
  entries,
  levelProgress,
  levels,
} from '@/db/schema/match3';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { recordEvents } from '@/lib/platform/events/record';
import { awardAchievements, flagNews } from '@/lib/platform/progress/award';
import { SECOND } from '@/lib/platform/time';
import { match3Refusals } from '../contract';
import { isBoost } from '../rules/boosters';
import { continues } from '../rules/daily';
import {
  type Action,
  type Game,
  playMoves,
  RULES_VERSION,
  resultOf,
  startGame,
} from '../rules/game';
import type { Level } from '../rules/level';
import { match3Progress } from './achievements';
import { type AttemptRow, subjectOf } from './attempts';
import { finishDailyRun } from './daily-runs';
import { bookBoard, findSeat } from './race-seat';
import { announceEntry } from './standings';
import { breakStreak, lengthenStreak, selectStock, spend } from './stock';

/** Two servers' clocks, and a browser's stopwatch, never quite agree. */
const CLOCK_SLACK = 2 * SECOND;
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

interface Submission {
  readonly attemptId: string;
  readonly moves: readonly Action[];
}

/** Replays an attempt that belongs to `place`, and books the result with all its consequences. */
export function finish(caller: Caller, place: SQL | undefined, { attemptId, moves }: Submission) {
  return transact({
    read: () => loadAttempt(caller, attemptId, place),
    async decide(attempt) {
      if (attempt.finishedAt !== null) {
        return {
          answer: { completed: attempt.stars > 0, score: attempt.score, stars: attempt.stars },
        };
      }
      const game = replay(attempt, moves);
      if (game instanceof Refusal) {
        return game;
      }
      // A daily's one try cannot be taken back to an earlier move.
      if (attempt.day && !continues(moves, attempt.moves)) {
        return match3Refusals.attempt_moved_on;
      }

      const payment = spend(attempt, moves, attempt.stock);
      if (payment instanceof Refusal) {
        return payment;
      }

      const result = resultOf(game);
      const { score, stars } = result;
      const race = attempt.seat && bookBoard(caller, attempt.seat, game, true);
      const writes = [
        ...(race?.writes ?? []),
        guarded(
          db()
            .update(attempts)
            .set({ moves, score, stars, finishedAt: Date.now() })
            .where(isOpen(attempt)),
        ),
        ...(attempt.challengeId ? [updateEntry(attempt, game, true)] : []),
        ...payment,
        ...bookLevel(attempt, game),
        ...recordEvents([finishedEvent(attempt, game)], 'server'),
        ...(attempt.day ? await finishDailyRun(caller, attempt.id, game, moves) : []),
        awardAchievements(match3Progress, attempt.playerId),
      ];
      return {
        answer: result,
        writes,
        publish() {
          flagNews(caller.request);
          return attempt.roundId ? race?.publish?.() : announceEntry(caller, attempt);
        },
      };
    },
  });
}

export function reportMoves(caller: Caller, { attemptId, moves }: Submission) {
  return transact({
    read: () => loadAttempt(caller, attemptId, undefined),
    decide(attempt) {
      const game = replay(attempt, moves);
      if (game instanceof Refusal) {
        return game;
      }
      if (attempt.day && !continues(moves, attempt.moves) && !continues(attempt.moves, moves)) {
        return match3Refusals.attempt_moved_on;
      }
      // A report that was overtaken, by a longer one or by the result, has nothing to add.
      if (attempt.finishedAt !== null || attempt.moves.length >= moves.length) {
        return { answer: {} };
      }
      const payment = spend(attempt, moves, attempt.stock);
      if (payment instanceof Refusal) {
        return payment;
      }
      const isNews = and(
        isOpen(attempt),
        sql`json_array_length(${attempts.moves}) < ${moves.length}`,
      );
      const race = attempt.seat && bookBoard(caller, attempt.seat, game, false);
      const writes = [
        ...(race?.writes ?? []),
        guarded(db().update(attempts).set({ moves }).where(isNews)),
        ...payment,
        ...(attempt.challengeId ? [updateEntry(attempt, game, false)] : []),
      ];
      const publish = attempt.roundId ? race?.publish : () => announceEntry(caller, attempt);
      return { answer: {}, writes, publish };
    },
  });
}

async function loadAttempt(caller: Caller, id: string, place: SQL | undefined) {
  const isIt = UUID.test(id) ? eq(attempts.id, id) : sql`false`;
  const [[row], [stock]] = await caller.read(
    db()
      .select({ ...getTableColumns(attempts), roundId: challenges.roundId, day: challenges.day })
      .from(attempts)
      .leftJoin(challenges, eq(challenges.id, attempts.challengeId))
      .where(and(isIt, eq(attempts.playerId, caller.playerId), place)),
    selectStock(caller.playerId),
  );
  if (!row) {
    return refusals.not_found;
  }
  const seat = row.roundId ? await findSeat(caller, row.roundId, row.challengeId) : undefined;
  return { ...row, seat, stock };
}

export function replayOn(
  level: Level,
  seed: number,
  moves: readonly Action[],
  rulesVersion = RULES_VERSION,
): Game | Refusal {
  // The site has gone back to an earlier release. Its rules would give another result.
  if (rulesVersion > RULES_VERSION) {
    return match3Refusals.other_rules;
  }
  const game = startGame(level, seed, undefined, rulesVersion);
  const fault = playMoves(game, moves);
  return fault ? match3Refusals[fault.refusal].with({ move: fault.index + 1 }) : game;
}

function replay(
  { stage, seed, rulesVersion, startedAt, challengeId }: AttemptRow,
  moves: readonly Action[],
): Game | Refusal {
  if (challengeId && moves.some(isBoost)) {
    return match3Refusals.boosters_barred;
  }
  const game = replayOn(stage.level, seed, moves, rulesVersion);
  if (game instanceof Refusal) {
    return game;
  }
  return game.lastMoveAt > Date.now() - startedAt + CLOCK_SLACK ? match3Refusals.time_ahead : game;
}

function isOpen({ id }: AttemptRow) {
  return and(eq(attempts.id, id), isNull(attempts.finishedAt));
}

/** Starting over before the first move is no loss. */
function bookLevel(attempt: AttemptRow, game: Game): Statement[] {
  if (attempt.levelId === null) {
    return [];
  }
  if (game.ending === 'won') {
    return [bookWin(attempt, game)];
  }
  return game.tally.moves > 0 ? [breakStreak(attempt.playerId, attempt.levelId)] : [];
}

/**
 * Raises the level's best values, and the totals by as much. Locking the row as it is read makes
 * simultaneous wins take turns, each measured against the one before. A removed level counts for
 * no totals; the lock on its row keeps a removal from passing between the two updates. A win with
 * boosters brings its stars, but nothing that is ranked.
 */
function bookWin(attempt: AttemptRow, game: Game): Statement {
  const { score: points, stars } = resultOf(game);
  const [score, moveCount] = game.boosts.length > 0 ? [0, null] : [points, game.tally.moves];
  const { playerId, campaignId, levelId } = attempt;
  return db().execute(sql`
    with level as (
      select is_removed from ${levels} where id = ${levelId} for share
    ), before as (
      select stars, best_score, is_removed from level, ${levelProgress}
      where player_id = ${playerId} and level_id = ${levelId} for update of match3_user_level_progress
    ), raised as (
      update ${levelProgress} as best set
        wins = wins + 1,
        stars = greatest(best.stars, ${stars}),
        best_score = greatest(best.best_score, ${score}),
        fewest_moves = least(fewest_moves, ${moveCount})
      from before where player_id = ${playerId} and level_id = ${levelId}
      returning best.stars - before.stars as stars, best.best_score - before.best_score as score,
        (before.stars = 0)::int as levels, is_removed
    ), streak as (${lengthenStreak(playerId, sql`(select levels = 1 from raised)`)})
    update ${campaignProgress} set
      total_score = total_score + raised.score,
      total_stars = total_stars + raised.stars,
      levels_completed = levels_completed + raised.levels
    from raised where player_id = ${playerId} and campaign_id = ${campaignId} and not is_removed`);
}

/** Changes nothing for an attempt after the first, which has no entry. */
function updateEntry({ id, playerId }: AttemptRow, game: Game, isFinished: boolean): Statement {
  const { score, completed } = resultOf(game);
  return db()
    .update(entries)
    .set({ score, moveCount: game.tally.moves, isCompleted: completed, isFinished })
    .where(and(eq(entries.playerId, playerId), eq(entries.attemptId, id)));
}

function finishedEvent(attempt: AttemptRow, game: Game) {
  const { id, playerId, startedAt } = attempt;
  // A clock that runs out leaves no move to show for it.
  const isTimeUp = Date.now() - startedAt >= (game.secondsAllowed ?? Infinity) * SECOND;
  const notWon = game.ending || isTimeUp ? 'lost' : 'abandoned';
  return {
    playerId,
    id: `${id}:finished`,
    game: 'match3',
    kind: 'finished',
    subject: subjectOf(attempt),
    outcome: game.ending === 'won' ? 'won' : notWon,
  } as const;
}
