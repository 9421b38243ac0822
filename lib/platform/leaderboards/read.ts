import { and, asc, desc, eq, ne, type SQL, type SQLWrapper, sql } from 'drizzle-orm';
import type { PgColumn, SelectedFieldsFlat } from 'drizzle-orm/pg-core';
import type { SelectResultFields } from 'drizzle-orm/query-builders/select.types';
import { db } from '@/db/client';
import { players } from '@/db/schema/players';
import type { Caller } from '../api/caller';
import { isSelfOrFriend } from '../friends/friends-of';
import type { Leaderboard, Ranked } from './contract';

const TOP = 50;
/** On each side of the caller. */
const NEIGHBOURS = 3;

/** A table with at most one ranked row per player. An index should lead from `where` to `merit`. */
export interface Board<Fields extends SelectedFieldsFlat> {
  readonly playerId: PgColumn;
  readonly where: SQL | undefined;
  /** A number; the highest leads. */
  readonly merit: SQLWrapper;
  /** What a row shows. Player ids stay on the server unless they are named here. */
  readonly fields: Fields;
  /** How many rows lead the board. */
  readonly top?: number;
}

/** The top of a board, the caller's place and their neighbours, in one round trip. */
export async function readLeaderboard<Fields extends SelectedFieldsFlat>(
  caller: Caller,
  board: Board<Fields>,
  isAmongFriends: boolean,
): Promise<Leaderboard<SelectResultFields<Fields>>> {
  const { playerId, merit, fields, top = TOP } = board;
  const isRanked = and(
    board.where,
    sql`${merit} is not null`,
    isAmongFriends ? isSelfOrFriend(playerId, caller.playerId) : undefined,
  );
  const isMine = eq(playerId, caller.playerId);
  // Within these subqueries the table's name means their own row, and outside them the listed one.
  const mine = sql`(select ${merit} from ${playerId.table} where ${and(isRanked, isMine)})`;
  const count = (which: SQL) =>
    sql`(select count(*) from (select ${merit} as merit from ${playerId.table} where ${isRanked}) as rival where ${which})`;
  const select = (where: SQL | undefined, order: SQL, limit: number, offset: SQL) =>
    db()
      .select({
        shown: {
          ...(fields as SelectedFieldsFlat),
          name: players.name,
          isMe: sql<boolean>`${isMine}`,
        },
        merit: sql`${merit}`.mapWith(Number),
        offset: offset.mapWith(Number),
      })
      .from(playerId.table)
      .innerJoin(players, eq(players.id, playerId))
      .where(and(isRanked, where))
      .orderBy(order)
      .limit(limit);

  const [leaders, [own], above, below] = await caller.read(
    select(undefined, desc(merit), top, sql`0`),
    select(isMine, desc(merit), 1, count(sql`rival.merit > ${merit}`)),
    // Neighbours are counted from the caller's place, so that only one count is long.
    select(
      sql`${merit} > ${mine}`,
      asc(merit),
      NEIGHBOURS,
      sql`-${count(sql`rival.merit > ${mine} and rival.merit <= ${merit}`)}`,
    ),
    select(
      and(sql`${merit} <= ${mine}`, ne(playerId, caller.playerId)),
      desc(merit),
      NEIGHBOURS,
      count(sql`rival.merit > ${merit} and rival.merit <= ${mine}`),
    ),
  );

  const ranked = ({ shown }: { shown: object }, rank: number) =>
    ({ ...shown, rank }) as SelectResultFields<Fields> & Ranked;
  const entries = leaders.map((row) =>
    ranked(row, 1 + leaders.findIndex((leader) => leader.merit === row.merit)),
  );
  if (!own) {
    return { entries, me: null, around: [] };
  }
  const me = ranked(own, 1 + own.offset);
  const near = (row: typeof own) => ranked(row, me.rank + row.offset);
  const isListed = entries.some(({ isMe }) => isMe);
  return {
    entries,
    me,
    around: isListed ? [] : [...above.reverse().map(near), me, ...below.map(near)],
  };
}
