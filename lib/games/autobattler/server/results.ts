// What solo and shared games have in common once they are stored: a row for each person, with a
// summary and a placement.
import { and, desc, eq, lt, or, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { autobattlerGames as games, autobattlerSeats as seats } from '@/db/schema/autobattler';
import type { Caller } from '@/lib/platform/api/caller';
import { ROUNDS_EXCUSED } from '../content/modes';
import type { GameList } from '../contract';
import { summarySchema } from '../fields';
import { lineupOf } from '../rules/roster';
import type { Game, Seat } from '../rules/state';
import { withoutRetired } from './retired-content';

const GAMES_PER_PAGE = 10;

export function summaryOf(game: Game, seat: Seat) {
  const { hp, level, finalRound, person } = seat;
  const ranked = game.ratings !== null;
  return {
    round: finalRound ?? game.round,
    hp,
    level,
    board: finalRound === null ? lineupOf(seat).units : seat.finalBoard,
    autoplayed:
      !ranked && person !== null && (person.hasAutoplayed || person.missedRounds > ROUNDS_EXCUSED),
    cut_short: person?.hasResigned || (game.isCutShort && finalRound === game.round),
    ranked,
    mode: game.mode,
    people: game.seats.filter((each) => each.person).length,
  };
}

/** The player's games of both kinds, as a subquery. */
export function resultsOf(playerId: string) {
  const select = (rows: typeof games | typeof seats, id: typeof games.id | typeof seats.tableId) =>
    db()
      .select({
        id: sql<string>`${id}`.as('id'),
        difficulty: rows.difficulty,
        placement: rows.placement,
        createdAt: rows.createdAt,
        summary: rows.summary,
      })
      .from(rows)
      .where(eq(rows.playerId, playerId));
  return select(games, games.id).unionAll(select(seats, seats.tableId)).as('results');
}

/** A cursor is the time and id of the last game on the page before. */
export async function listGames(caller: Caller, cursor: string | undefined): Promise<GameList> {
  const results = resultsOf(caller.playerId);
  const [time, id = ''] = cursor?.split('-') ?? [];
  const isOlder = time
    ? or(
        lt(results.createdAt, Number(time)),
        and(eq(results.createdAt, Number(time)), lt(results.id, id)),
      )
    : undefined;
  const [rows] = await caller.read(
    db()
      .select({
        game_id: results.id,
        difficulty: results.difficulty,
        placement: results.placement,
        created_at: results.createdAt,
        summary: results.summary,
      })
      .from(results)
      .where(isOlder)
      .orderBy(desc(results.createdAt), desc(results.id))
      .limit(GAMES_PER_PAGE + 1),
  );
  const last = rows.length > GAMES_PER_PAGE ? rows[GAMES_PER_PAGE - 1] : undefined;
  return {
    games: rows.slice(0, GAMES_PER_PAGE).flatMap(({ summary, ...row }) => {
      const { data } = summarySchema.safeParse(withoutRetired(summary));
      return data ? [{ ...row, ...data }] : [];
    }),
    cursor: last ? `${last.created_at}-${last.game_id}` : null,
  };
}
