import { and, desc, eq, gt, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { games } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import { outagesUntil } from '@/lib/platform/outages/store';
import { MINUTE } from '@/lib/platform/time';
import type { LiveGames, Standing } from '../contract';
import { forgiveOutages, moveDeadline } from '../rules/clocks';
import type { Match } from '../rules/match';
import { columnsWithOutages, type Loaded } from './load';
import { describeRating, selectRating } from './ratings';
import { fromRow, type Row } from './rows';
import { isSeated } from './seats';
import { summaryOf } from './views';

const LISTED_GAMES = 24;

/** A game in which no disc has fallen for this long is not worth watching. */
const QUIET_TIME = 10 * MINUTE;

/** A game stays `Running` past its deadlines until somebody opens it. */
function stillRunning(rows: readonly (Row & Pick<Loaded, 'outages'>)[], now: number): Match[] {
  return rows
    .map((row) => forgiveOutages(fromRow(row).match, outagesUntil(now, row.outages)))
    .filter((match) => now < (moveDeadline(match) ?? match.expiresAt));
}

export async function listLive(caller: Caller): Promise<LiveGames> {
  const now = Date.now();
  const isLive = and(
    eq(games.isPublic, true),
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
  return { games: stillRunning(rows, now).slice(0, LISTED_GAMES).map(summaryOf) };
}

export async function describeStanding(caller: Caller): Promise<Standing> {
  const { playerId } = caller;
  const now = Date.now();
  const [[rating], rows] = await caller.read(
    selectRating(playerId),
    db()
      .select(columnsWithOutages())
      .from(games)
      .where(and(isSeated(playerId), eq(games.state, 'Running'), eq(games.isRated, true))),
  );
  return { ...describeRating(rating, now), ratedGameId: stillRunning(rows, now)[0]?.id ?? null };
}
