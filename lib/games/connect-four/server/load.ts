import {
  and,
  eq,
  getTableColumns,
  inArray,
  or,
  type Placeholder,
  type SQLWrapper,
  sql,
} from 'drizzle-orm';
import { db } from '@/db/client';
import { type Fill, precompile } from '@/db/precompile';
import { games } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { isBehindCode } from '@/lib/platform/join-codes';
import { readAfterOutage } from '@/lib/platform/outages/evidence';
import { outagesSince, type StoredOutage } from '@/lib/platform/outages/store';
import { latestBlockOf } from '@/lib/platform/realtime/stale-tokens';
import { dayOf } from '@/lib/platform/time';
import { flagTime, isAgainstTime } from '../rules/clocks';
import type { Match } from '../rules/match';
import { countRatedOn } from './daily-limit';
import { ratingsAtStake, type Stakes } from './ratings';
import { fromRow, type Row, type Stored } from './rows';
import { isSeated } from './seats';

/** A match with the ratings that starting or ending it needs, and the outages during its turn. */
export interface Loaded extends Stored {
  readonly stakes: Stakes;
  readonly outages: readonly StoredOutage[];
  /** A block stands between the caller and one of the players. */
  readonly isCallerBlocked: boolean;
  /** Of the latest block between one of the players and somebody else. */
  readonly blockedAt: number | null;
}

export function columnsWithOutages() {
  const since = sql`case when games.state = 'Running' then games.turn_started_at end`;
  return { ...getTableColumns(games), outages: outagesSince('connect-four', since) };
}

export function isBlockedHere(playerId: string | Placeholder) {
  const [first, second] = [games.firstPlayerId, games.secondPlayerId];
  return sql<boolean>`not (${mayMeet(playerId, first)} and ${mayMeet(playerId, second)})`;
}

export function selectLoaded(
  callerId: string | Placeholder,
  day: string | Placeholder = dayOf(Date.now()),
) {
  const joinerId = sql`coalesce(games.second_player_id, ${callerId})`;
  const ratedToday = sql`case when games.is_rated and games.state = 'Lobby'
    then ${countRatedOn(day, sql`games.first_player_id`, joinerId)} else 0 end`;
  return db()
    .select({
      ...columnsWithOutages(),
      stakes: sql<Stakes>`json_build_object('ratings', ${ratingsAtStake(callerId)}, 'ratedToday', ${ratedToday})`,
      isCallerBlocked: isBlockedHere(callerId),
      blockedAt: latestBlockOf(games.firstPlayerId, games.secondPlayerId),
    })
    .from(games);
}

const selectById = precompile((value: Fill<'id' | 'callerId' | 'day'>) =>
  selectLoaded(value('callerId'), value('day')).where(eq(games.id, value('id'))),
);

export function toLoaded(row: Row & Omit<Loaded, keyof Stored>): Loaded {
  const { stakes, outages, isCallerBlocked, blockedAt } = row;
  return { ...fromRow(row), stakes, outages, isCallerBlocked, blockedAt };
}

export function loadMatch(caller: Caller, id: string): Promise<Loaded | undefined> {
  return readAfterOutage(
    async () => {
      const [[row]] = await caller.read(
        selectById({ id, callerId: caller.playerId, day: dayOf(Date.now()) }),
      );
      return row && toLoaded(row);
    },
    (loaded) => deadlineOf(loaded?.match),
    caller.request.log,
  );
}

/** For a party's read, which has identified its caller and minds outages that have just ended. */
export async function loadMatches(caller: Caller, ids: readonly string[]): Promise<Loaded[]> {
  const rows = await selectLoaded(caller.playerId).where(inArray(games.id, ids));
  return rows.map(toLoaded);
}

export function loadByCode(caller: Caller, code: string) {
  const { playerId } = caller;
  // Who has taken a seat already meets nobody new.
  const hasSeat = and(isSeated(playerId), sql`${games.secondStatus} is distinct from 'reserved'`);
  const met = (seat: SQLWrapper) => sql`case when ${hasSeat} then null else ${seat} end`;
  const hasCode = and(
    isBehindCode('connect-four', code, playerId, {
      id: games.id,
      hostId: met(games.firstPlayerId),
    }),
    mayMeet(playerId, met(games.secondPlayerId)),
  );
  return loadWithRematch(caller, db().select({ id: games.id }).from(games).where(hasCode));
}

/** The game with an id (given, or found by a subquery) and its rematch, in one round trip. */
export function loadWithRematch(caller: Caller, id: string | SQLWrapper) {
  const ids = typeof id === 'string' ? [id] : id;
  const isOneOfPair = or(inArray(games.id, ids), inArray(games.previousId, ids));
  return readAfterOutage(
    async () => {
      const [rows] = await caller.read(selectLoaded(caller.playerId).where(isOneOfPair));
      const next = rows.find((row) => rows.some((other) => other.id === row.previousId));
      const last = rows.find((row) => row !== next);
      return last && { last: toLoaded(last), next: next && toLoaded(next) };
    },
    (pair) => deadlineOf((pair?.next ?? pair?.last)?.match),
    caller.request.log,
  );
}

function deadlineOf(match: Match | undefined): number | undefined {
  if (!match || !isAgainstTime(match)) {
    return undefined;
  }
  const { expiresAt, absence } = match;
  return Math.min(flagTime(match) ?? expiresAt, absence?.deadline ?? expiresAt);
}
