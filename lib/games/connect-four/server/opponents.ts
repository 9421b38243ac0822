import { and, asc, desc, eq, gt, isNotNull, isNull, not, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { games, ratings } from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { friendsOf } from '@/lib/platform/friends/friends-of';
import type { Challenge, OngoingGame, Rival, Waiting } from '../contract';
import { turnOf } from '../rules/board';
import { moveDeadline } from '../rules/clocks';
import { type Match, tagOf } from '../rules/match';
import { settleOverdue } from './overdue';
import { describeRating } from './ratings';
import { fromRow } from './rows';
import { hasResult, isOwnTurn, isSeated, ofOwnSeat, ownTag } from './seats';
import { summaryOf, termsView } from './views';

const LISTED = 50;

/** So that nobody fills the list. */
const OPEN_PER_HOST = 3;

export async function listWaiting(caller: Caller): Promise<Waiting> {
  const { playerId } = caller;
  await settleOverdue(caller, isSeated(playerId));
  const now = Date.now();
  const isWaiting = and(eq(games.state, 'Lobby'), isNotNull(games.code), gt(games.expiresAt, now));
  const isOwn = sql`coalesce(${isSeated(playerId)}, false)`;
  const newerOfHost = sql`(select count(*) from ${games} as newer
    where newer.first_player_id = games.first_player_id and newer.is_open and newer.state = 'Lobby'
      and (newer.created_at, newer.id) > (games.created_at, games.id))`;
  const selectLobbies = (which: SQL | undefined) =>
    db()
      .select({ row: games, rating: ratings })
      .from(games)
      .leftJoin(ratings, eq(ratings.playerId, games.firstPlayerId))
      .where(and(isWaiting, mayMeet(playerId, games.firstPlayerId), which))
      .orderBy(desc(games.createdAt))
      .limit(LISTED);

  const [running, own, open] = await caller.read(
    db()
      .select()
      .from(games)
      .where(and(isSeated(playerId), eq(games.state, 'Running'), isNull(games.roundId)))
      .orderBy(desc(isOwnTurn(playerId)), asc(games.expiresAt))
      .limit(LISTED),
    selectLobbies(isSeated(playerId)),
    selectLobbies(and(sql`${games.isOpen}`, not(isOwn), sql`${newerOfHost} < ${OPEN_PER_HOST}`)),
  );
  return {
    games: running.map((row) => ongoing(fromRow(row).match, playerId)),
    challenges: [...own, ...open]
      .map(({ row, rating }) => ({
        ...challengeOf(fromRow(row).match, playerId),
        hostRating: describeRating(rating, now),
      }))
      .sort((a, b) => b.createdAt - a.createdAt),
  };
}

function ongoing(match: Match, playerId: string): OngoingGame {
  const you = tagOf(match, playerId) ?? 1;
  const isYourTurn = turnOf(match.board) === you;
  return { ...summaryOf(match), you, isYourTurn, moveDeadline: moveDeadline(match) };
}

function challengeOf(match: Match, playerId: string): Omit<Challenge, 'hostRating'> {
  return {
    gameId: match.id,
    gameCode: match.code ?? '',
    kind: (['open', 'own', 'received'] as const)[tagOf(match, playerId) ?? 0],
    hostName: match.seats[1]?.name ?? '',
    challenged: match.seats[2]?.name ?? null,
    fieldSize: match.board.size,
    ...termsView(match.terms),
    createdAt: match.createdAt,
  };
}

export async function listRivals(caller: Caller): Promise<Rival[]> {
  const { playerId } = caller;
  await settleOverdue(caller, isSeated(playerId));
  const opponentId = ofOwnSeat(playerId, games.secondPlayerId, games.firstPlayerId);
  const count = (which: SQL) => sql<number>`(count(${games.id}) filter (where ${which}))::int`;
  const [rivals] = await caller.read(
    db()
      .select({
        id: players.id,
        name: players.name,
        won: count(sql`${games.winner} = ${ownTag(playerId)}`),
        drawn: count(isNull(games.winner)),
        lost: count(sql`${games.winner} <> ${ownTag(playerId)}`),
      })
      .from(players)
      .leftJoin(games, and(isSeated(playerId), eq(opponentId, players.id), hasResult()))
      .where(sql`${players.id} in (${friendsOf(playerId)})`)
      .groupBy(players.id)
      .orderBy(asc(players.name)),
  );
  return rivals;
}
