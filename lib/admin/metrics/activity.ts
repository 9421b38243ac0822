import { between, count, countDistinct, gt, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { activeDays, playEvents } from '@/db/schema/platform';
import { selectClosedGames } from '@/lib/platform/closed-games';
import type { GameData } from '@/lib/platform/game-data';
import { selectLiveParties } from '@/lib/platform/parties/data';
import { MINUTE } from '@/lib/platform/time';
import type { LiveGame, Overview } from './contract';
import { isDuring, type Period } from './period';

/** A page in play reports every five minutes, at its next input. */
const LIVE_WINDOW = 15 * MINUTE;

export const PLAYS = sql`count(*) filter (where kind = 'started')`;
export const PLAYED_MS = sql`coalesce(sum(duration_ms), 0)`;

export async function readOverview(period: Period, games: readonly GameData[]): Promise<Overview> {
  const isInPeriod = between(activeDays.day, period.from, period.to);
  const playerDays = db()
    .select({ day: activeDays.day, isReturning: sql<boolean>`bool_or(is_returning)`.as('is_back') })
    .from(activeDays)
    .where(isInPeriod)
    .groupBy(activeDays.day, activeDays.playerId)
    .as('player_days');
  const perPlayer = db()
    .select({
      isReturning: sql<boolean>`bool_or(is_returning)`.as('is_back'),
      ...Object.fromEntries(games.map(({ name }) => [name, sql`bool_or(game = ${name})`.as(name)])),
    })
    .from(activeDays)
    .where(isInPeriod)
    .groupBy(activeDays.playerId)
    .as('per_player');
  const counts = {
    players: count(),
    returning: sql`count(*) filter (where is_back)`.mapWith(Number),
  };
  const playersOfGames = games.map(
    ({ name }) => sql`count(*) filter (where ${sql.identifier(name)})`,
  );

  // Not a batch, whose queries would run one after the other.
  const [days, [totals], plays] = await Promise.all([
    db()
      .select({ day: playerDays.day, ...counts })
      .from(playerDays)
      .groupBy(playerDays.day),
    db()
      .select({
        ...counts,
        perGame: sql<number[]>`json_build_array(${sql.join(playersOfGames, sql`, `)})`,
      })
      .from(perPlayer),
    db()
      .select({
        game: playEvents.game,
        plays: sql`${PLAYS}`.mapWith(Number),
        playedMs: sql`${PLAYED_MS}`.mapWith(Number),
      })
      .from(playEvents)
      .where(isDuring(playEvents.createdAt, period))
      .groupBy(playEvents.game),
  ]);

  return {
    players: totals?.players ?? 0,
    returning: totals?.returning ?? 0,
    days: period.days.map(
      (day) => days.find((row) => row.day === day) ?? { day, players: 0, returning: 0 },
    ),
    games: games.map(({ name: game }, index) => {
      const row = plays.find((each) => each.game === game) ?? { plays: 0, playedMs: 0 };
      const msPerPlay = row.plays > 0 ? Math.round(row.playedMs / row.plays) : null;
      return {
        game,
        players: totals?.perGame[index] ?? 0,
        plays: row.plays,
        playedMs: row.playedMs,
        msPerPlay,
      };
    }),
  };
}

export async function readLive(games: readonly GameData[]): Promise<LiveGame[]> {
  const since = Date.now() - LIVE_WINDOW;
  const counts = games.map((game) => sql`(${game.countLive?.(since) ?? sql`null`})`);
  const [heard, closed, { rows }] = await db().batch([
    db()
      .select({ game: playEvents.game, players: countDistinct(playEvents.playerId) })
      .from(playEvents)
      .where(gt(playEvents.createdAt, since))
      .groupBy(playEvents.game),
    selectClosedGames(),
    db().execute<{ running: (number | null)[] }>(
      sql`select json_build_array(${sql.join(counts, sql`, `)}) as running`,
    ),
  ]);
  return games.map(({ name: game }, index) => ({
    game,
    players: heard.find((row) => row.game === game)?.players ?? 0,
    running: rows[0]?.running[index] ?? null,
    closure: closed.find((row) => row.game === game)?.note ?? null,
  }));
}

export async function readLiveParties() {
  const [live] = await selectLiveParties(Date.now() - LIVE_WINDOW);
  return live ?? { parties: 0, players: 0 };
}
