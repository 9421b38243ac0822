// Real players' boards, which bots field in solo ranked games. No name goes with them.
import { and, asc, between, desc, eq, ne, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { autobattlerBoards as boards } from '@/db/schema/autobattler';
import { keyedRandom } from '@/lib/engine/keyed-random';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { lineupSchema } from '../fields';
import { kindOf, stageOf } from '../rules/calendar';
import { living, seatAt } from '../rules/context';
import type { Game, Rating } from '../rules/state';
import { pointsOf } from './ratings';
import type { Saved } from './saved';

const BORROWING_SEATS = [2, 4, 6];
const POINTS_APART = 200;
/** On each side of the player's rating. */
const CANDIDATES = 6;
const FIRST_DUEL_STAGE = 2;

/** After a step. A board that was neglected, by absence or on purpose, would be a free win. */
export function storeBoards({ game, occupants }: Saved): Statement[] {
  const rows = occupants.flatMap(({ playerId, seat }) => {
    const { person, level } = seatAt(game, seat);
    const rating = game.ratings?.[seat];
    if (!playerId || !rating || !person?.lastFight || person.missedRounds > 0) {
      return [];
    }
    const { round, lineups } = person.lastFight;
    // The level may have risen since the fight.
    const isFull = lineups[0].units.length >= level - 1;
    return isFull && stageOf(round) >= FIRST_DUEL_STAGE
      ? { playerId, round, points: pointsOf(rating), lineup: lineups[0] }
      : [];
  });
  if (rows.length === 0) {
    return [];
  }
  return [
    db()
      .insert(boards)
      .values(rows)
      .onConflictDoUpdate({
        target: [boards.playerId, boards.round],
        set: { points: sql`excluded.points`, lineup: sql`excluded.lineup` },
      }),
  ];
}

/** As a round opens. A seat for which there is no board plays its own. */
export async function lendBoards(game: Game, playerId: string, rating: Rating): Promise<void> {
  if (stageOf(game.round) < FIRST_DUEL_STAGE || kindOf(game.round) === 'carousel') {
    return;
  }
  const points = pointsOf(rating);
  const select = (from: number, to: number, order: SQL) =>
    db()
      .select()
      .from(boards)
      .where(
        and(
          eq(boards.round, game.round),
          between(boards.points, from, to),
          ne(boards.playerId, playerId),
          mayMeet(playerId, boards.playerId),
        ),
      )
      .orderBy(order)
      .limit(CANDIDATES);
  const found = await db().batch([
    select(points - POINTS_APART, points - 1, desc(boards.points)),
    select(points, points + POINTS_APART, asc(boards.points)),
  ]);
  // One lot per owner and game, so that a seat tends to follow one player's boards.
  const candidates = found
    .flat()
    .flatMap((row) => {
      const { data: lineup } = lineupSchema.safeParse(row.lineup);
      const lot = keyedRandom(game.key, `board ${row.playerId}`).int(0, 2 ** 30);
      return lineup ? { lot, board: { lineup, rating: row.points } } : [];
    })
    .sort((a, b) => a.lot - b.lot);
  for (const seat of living(game).filter(({ person }) => !person)) {
    seat.storedBoard = candidates[BORROWING_SEATS.indexOf(seat.index)]?.board ?? null;
  }
}
