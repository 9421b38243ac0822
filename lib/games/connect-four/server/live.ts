import { and, desc, eq, gt, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { games } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import { MINUTE } from '@/lib/platform/time';
import type { LiveGames, Standing } from '../contract';
import { columnsWithOutages } from './load';
import { isOverdue, settleOverdue } from './overdue';
import { describeRating, selectRating } from './ratings';
import { fromRow } from './rows';
import { isSeated } from './seats';
import { summaryOf } from './views';

const LISTED_GAMES = 24;

/** A game in which no disc has fallen for this long is not worth watching. */
const QUIET_TIME = 10 * MINUTE;

export async function listLive(caller: Caller): Promise<LiveGames> {
  const now = Date.now();
  const isLive = and(
    eq(games.isPublic, true),
    isNull(games.watchingOffBy),
    eq(games.state, 'Running'),
    gt(games.turnStartedAt, now - QUIET_TIME),
  );
  const [rows] = await caller.read(
    db()
      .select(columnsWithOutages())
      .from(games)
      .where(isLive)
      .orderBy(
        sql`${games.firstRating} + ${games.secondRating} desc nulls last`,
        desc(games.startedAt),
      )
      .limit(2 * LISTED_GAMES),
  );
  const running = rows.filter((row) => !isOverdue(row, now)).slice(0, LISTED_GAMES);
  return { games: running.map((row) => summaryOf(fromRow(row).match)) };
}

export async function describeStanding(caller: Caller): Promise<Standing> {
  const { playerId } = caller;
  await settleOverdue(caller, isSeated(playerId));
  const now = Date.now();
  const [[rating], rows] = await caller.read(
    selectRating(playerId),
    db()
      .select(columnsWithOutages())
      .from(games)
      .where(and(isSeated(playerId), eq(games.state, 'Running'), eq(games.isRated, true))),
  );
  return {
    ...describeRating(rating, now),
    ratedGameId: rows.find((row) => !isOverdue(row, now))?.id ?? null,
  };
}
