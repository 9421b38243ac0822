import { and, eq, isNotNull, type SQL } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { attempts, challenges, entries } from '@/db/schema/match3';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { explainOwnBlock, mayMeet } from '@/lib/platform/friends/blocks';
import { DAY, dayOf } from '@/lib/platform/time';
import { type Challenge, match3Refusals } from '../contract';
import { isBoost } from '../rules/boosters';
import { startGame } from '../rules/game';
import { boardOf } from '../rules/race';
import {
  type AttemptRow,
  attemptOfReceipt,
  type Deal,
  dealOf,
  newDeal,
  openAttempt,
  selectLatestAttempt,
  viewOf,
} from './attempts';
import { drawStages } from './catalogue';
import { openDailyRun } from './daily-runs';
import { loadLevel } from './level-attempts';
import { bookBoard, findSeat } from './race-seat';
import { isLikedBy, LIKE_COUNT } from './shared-levels';
import { announceEntry, readDailyStandings, readStandings } from './standings';

export type Source = { attemptId: string } | { campaignId: number; levelId: number };

export async function readChallenge(
  caller: Caller,
  which: SQL,
  isAmongFriends: boolean,
): Promise<Challenge | undefined> {
  const [[row], [unfinished]] = await caller.read(
    db()
      .select({
        id: challenges.id,
        day: challenges.day,
        stage: challenges.stage,
        creator: players.name,
        creatorId: challenges.creatorId,
        authorScore: challenges.authorScore,
        isListed: challenges.isListed,
        likes: LIKE_COUNT,
        isLiked: isLikedBy(caller.playerId),
      })
      .from(challenges)
      .leftJoin(players, eq(players.id, challenges.creatorId))
      .where(
        and(
          which,
          eq(challenges.isTakenDown, false),
          mayMeet(caller.playerId, challenges.creatorId),
        ),
      ),
    selectUnfinishedDaily(caller.playerId, dayOf(Date.now() - DAY)),
  );
  if (!row) {
    return undefined;
  }
  const { day, creatorId, ...challenge } = row;
  const standings = await (day
    ? readDailyStandings(caller, row.id, day, isAmongFriends)
    : readStandings(caller, row.id, isAmongFriends));
  return {
    ...challenge,
    ...standings,
    isMine: creatorId === caller.playerId,
    endsAt: day ? Date.parse(day) + DAY : null,
    isClosed: isClosed(row),
    unfinishedDailyId: day === today() ? (unfinished?.id ?? null) : null,
  };
}

/** Why a challenge's link leads this player nowhere. */
export function explainMissing({ playerId }: Caller, id: string): Promise<Refusal> {
  const creator = db()
    .select({ id: challenges.creatorId })
    .from(challenges)
    .where(and(eq(challenges.id, id), eq(challenges.isTakenDown, false)));
  return explainOwnBlock(playerId, [creator], refusals.not_found);
}

function selectUnfinishedDaily(playerId: string, day: string) {
  return db()
    .select({ id: challenges.id })
    .from(challenges)
    .innerJoin(entries, eq(entries.challengeId, challenges.id))
    .where(
      and(eq(challenges.day, day), eq(entries.playerId, playerId), eq(entries.isFinished, false)),
    );
}

/** The day's first visitor draws the level and the seed; the unique day settles a race. */
export async function readDaily(
  caller: Caller,
  isAmongFriends: boolean,
  day = today(),
): Promise<Challenge | undefined> {
  const existing = await readChallenge(caller, eq(challenges.day, day), isAmongFriends);
  if (existing || day !== today()) {
    return existing;
  }
  const [stage] = await drawStages(1);
  if (stage) {
    await db()
      .insert(challenges)
      .values({ id: crypto.randomUUID(), day, ...newDeal(stage), createdAt: Date.now() })
      .onConflictDoNothing();
  }
  return readChallenge(caller, eq(challenges.day, day), isAmongFriends);
}

export function createChallenge(caller: Caller, source: Source) {
  const id = crypto.randomUUID();
  return transact({
    // Wrapped, because a repeat gets its answer even if its source would now be refused.
    read: async () => ({
      made:
        'attemptId' in source
          ? await fromAttempt(caller, id, source.attemptId)
          : await fromLevel(caller, source.campaignId, source.levelId),
    }),
    decide({ made }, createdAt) {
      if (caller.earlier) {
        return { answer: { id: String(caller.earlier.result) } };
      }
      if (made instanceof Refusal) {
        return made;
      }
      const row = { id, creatorId: caller.playerId, ...made.deal, createdAt };
      const insert = db().insert(challenges).values(row);
      return { answer: { id }, writes: [...caller.receipt(id), insert, ...made.statements] };
    },
  });
}

type Made = Promise<{ deal: Deal; statements: Statement[] } | Refusal>;

async function fromLevel(caller: Caller, campaignId: number, levelId: number): Made {
  const { stage } = await loadLevel(caller, campaignId, levelId);
  return stage instanceof Refusal ? stage : { deal: newDeal(stage), statements: [] };
}

/** Only a campaign's attempt: a challenge's would give away a board that others have yet to play. */
async function fromAttempt(caller: Caller, challengeId: string, attemptId: string): Made {
  const { playerId } = caller;
  const [[attempt]] = await caller.read(
    db()
      .select()
      .from(attempts)
      .where(
        and(
          eq(attempts.id, attemptId),
          eq(attempts.playerId, playerId),
          isNotNull(attempts.levelId),
        ),
      ),
  );
  if (!attempt?.finishedAt) {
    return attempt ? match3Refusals.attempt_unfinished : refusals.not_found;
  }
  const { score, stars, moves } = attempt;
  if (moves.some(isBoost)) {
    return match3Refusals.attempt_boosted;
  }
  const result = { score, moveCount: moves.length, isCompleted: stars > 0, isFinished: true };
  const entry = db()
    .insert(entries)
    .values({ challengeId, playerId, attemptId, ...result });
  return { deal: dealOf(attempt), statements: [entry] };
}

export function startChallenge(caller: Caller, challengeId: string, resume = false) {
  const { playerId } = caller;
  return transact({
    read: () =>
      caller.read(
        db()
          .select()
          .from(challenges)
          .where(and(eq(challenges.id, challengeId), mayMeet(playerId, challenges.creatorId))),
        db()
          .select()
          .from(entries)
          .where(and(eq(entries.challengeId, challengeId), eq(entries.playerId, playerId))),
        selectLatestAttempt(playerId, eq(attempts.challengeId, challengeId)),
      ),
    async decide([[challenge], [entry], [latest]]) {
      if (!challenge) {
        return explainMissing(caller, challengeId);
      }
      const { roundId } = challenge;
      const seat = roundId && (await findSeat(caller, roundId, challengeId));
      if (roundId && !seat) {
        return match3Refusals.board_closed;
      }
      const isAuthor = challenge.authorScore !== null && challenge.creatorId === playerId;
      const ranks = ({ id }: AttemptRow) => !isAuthor && (!entry || entry.attemptId === id);
      const board = seat
        ? { number: boardOf(seat.progress) + 1, count: seat.plan.boards.length }
        : undefined;
      const view = (row: AttemptRow) => viewOf(row, { challengeId, isRanked: ranks(row), board });

      // A race has one attempt at each board.
      const open = (resume || seat) && latest?.finishedAt === null ? latest : undefined;
      const known = (await attemptOfReceipt(caller)) ?? open;
      if (known) {
        return { answer: view(known) };
      }
      if (challenge.isTakenDown) {
        return refusals.not_found;
      }
      if (isClosed(challenge)) {
        return match3Refusals.challenge_closed;
      }

      const whereabouts = { campaignId: null, levelId: null, challengeId };
      const { row, statements } = openAttempt(caller, whereabouts, challenge);
      // Of two first attempts at once, one breaks the entry's key, and is made again as the second.
      const enter = db().insert(entries).values({ challengeId, playerId, attemptId: row.id });
      const run = challenge.day ? openDailyRun(row, challenge.day) : [];
      const dealt = () => startGame(row.stage.level, row.seed, undefined, row.rulesVersion);
      const race = seat ? bookBoard(caller, seat, dealt(), false) : undefined;
      return {
        answer: view(row),
        writes: [...(race?.writes ?? []), ...statements, ...(ranks(row) ? [enter, ...run] : [])],
        publish: race?.publish ?? (() => announceEntry(caller, row)),
      };
    },
  });
}

function isClosed({ day }: { day: string | null }): boolean {
  return day !== null && day !== today();
}

function today(): string {
  return dayOf(Date.now());
}
