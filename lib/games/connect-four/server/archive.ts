import { and, count, desc, eq, isNotNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { games } from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import { sum } from '@/lib/engine/math';
import type { Caller } from '@/lib/platform/api/caller';
import { type Refusal, refusals } from '@/lib/platform/api/refusal';
import type { Archive, ArchivedGame, ArchivePage, Statistics } from '../contract';
import type { Tag } from '../rules/board';
import { type Match, tagOf } from '../rules/match';
import { finishOverdue, hasEntered } from './arena/list';
import { selectTrophies } from './arena/trophies';
import { figures } from './figures';
import { settleOverdue } from './overdue';
import { describeRating, selectRating } from './ratings';
import { fromRow } from './rows';
import { hasFinished, hasResult, isSeated, ownTag, ratingAfter } from './seats';
import { summaryOf } from './views';

const HISTORY_LENGTH = 100;

/** The player whom a path names, and the games of theirs that the caller may see. */
function subjectOf(caller: Caller, id: string) {
  const playerId = id === 'me' ? caller.playerId : id;
  const isMe = playerId === caller.playerId;
  return {
    playerId,
    isMe,
    isShown: and(hasFinished(playerId), isMe ? undefined : eq(games.isPublic, true)),
    selectName: db().select({ name: players.name }).from(players).where(eq(players.id, playerId)),
  };
}

export async function listArchive(
  caller: Caller,
  id: string,
  { limit, cursor }: ArchivePage,
): Promise<Archive | Refusal> {
  const { playerId, isShown, selectName } = subjectOf(caller, id);
  await settleOverdue(caller, isSeated(playerId));
  const [[player], rows] = await caller.read(
    selectName,
    db()
      .select()
      .from(games)
      .where(and(isShown, cursor ? isBefore(cursor) : undefined))
      .orderBy(desc(games.createdAt), desc(games.id))
      .limit(limit + 1),
  );
  if (!player) {
    return refusals.not_found;
  }
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    games: rows.slice(0, limit).flatMap((row) => archived(fromRow(row).match, playerId) ?? []),
    nextCursor: last ? `${last.createdAt}_${last.id}` : null,
  };
}

function isBefore(cursor: string) {
  const [createdAt, id] = cursor.split('_');
  const time = sql.param(Number(createdAt), games.createdAt);
  return sql`(${games.createdAt}, ${games.id}) < (${time}, ${id})`;
}

function archived(match: Match, playerId: string): ArchivedGame | undefined {
  const { ending, endedAt } = match;
  const playerTag = tagOf(match, playerId);
  if (!ending || !endedAt || !playerTag) {
    return undefined;
  }
  const decided = ending.winner === playerTag ? 'won' : 'lost';
  const undecided = ending.method === 'Draw' ? 'drawn' : 'void';
  const outcome = ending.winner ? decided : undecided;
  return { ...summaryOf(match), playerTag, outcome, method: ending.method, endedAt };
}

export async function sumUp(caller: Caller, id: string): Promise<Statistics | Refusal> {
  const { playerId, isMe, isShown, selectName } = subjectOf(caller, id);
  await settleOverdue(caller, isSeated(playerId));
  await finishOverdue(caller, hasEntered(playerId));
  const [[player], trophies, [rating], groups, history] = await caller.read(
    selectName,
    selectTrophies(playerId, isMe),
    selectRating(playerId),
    db()
      .select({
        tag: ownTag(playerId),
        winner: games.winner,
        games: count(),
        discs: sql`sum(cardinality(${games.moves}))`.mapWith(Number),
      })
      .from(games)
      .where(and(isShown, hasResult()))
      .groupBy(sql`1`, games.winner),
    db()
      .select({ rating: ratingAfter(playerId) })
      .from(games)
      .where(and(isShown, isNotNull(games.firstRatingChange)))
      .orderBy(desc(games.endedAt))
      .limit(HISTORY_LENGTH),
  );
  if (!player) {
    return refusals.not_found;
  }

  function recordAs(...tags: Tag[]) {
    const total = (matches: (group: (typeof groups)[number]) => boolean) =>
      sum(groups.map((group) => (tags.includes(group.tag) && matches(group) ? group.games : 0)));
    return {
      won: total(({ tag, winner }) => winner === tag),
      drawn: total(({ winner }) => winner === null),
      lost: total(({ tag, winner }) => winner !== null && winner !== tag),
    };
  }

  const played = sum(groups.map(({ games }) => games));
  return {
    name: player.name,
    isMe,
    rating: describeRating(rating, Date.now()),
    total: recordAs(1, 2),
    movingFirst: recordAs(1),
    movingSecond: recordAs(2),
    averageDiscs: played ? Math.round(sum(groups.map(({ discs }) => discs)) / played) : null,
    ratingHistory: history.map(({ rating }) => rating).reverse(),
    trophies,
  };
}

export async function readLadder(caller: Caller) {
  const [{ rows }] = await caller.read(
    db().execute<{ level: number }>(
      sql`select coalesce((${figures.botLevel.value(caller.playerId).getSQL()}), 0) as level`,
    ),
  );
  return { level: rows[0]?.level ?? 0 };
}
