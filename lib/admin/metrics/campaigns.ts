import { and, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { playEvents } from '@/db/schema/platform';
import { refusals } from '@/lib/platform/api/refusal';
import { dataOf, type GameData } from '@/lib/platform/game-data';
import type { Language } from '@/lib/platform/language';
import { PLAYED_MS, PLAYS } from './activity';
import type { CampaignMetrics, LevelMetrics } from './contract';
import { isDuring, type Period } from './period';

interface Tally extends Record<string, unknown> {
  readonly part: number;
  readonly players: number;
  readonly plays: number;
  readonly wins: number;
  readonly stuck: number;
  readonly playedMs: number;
}

const NOTHING = { players: 0, plays: 0, wins: 0, stuck: 0, playedMs: 0 };

export async function readCampaigns(
  period: Period,
  games: readonly GameData[],
  language: Language,
) {
  const perGame = games.map(async ({ name: game, campaigns }): Promise<CampaignMetrics[]> => {
    const listed = (await campaigns?.list(language)) ?? [];
    const tallies = await tally(
      game,
      period,
      listed.map(({ levels }) => levels.map(({ subject }) => subject)),
    );
    return listed.map(({ id, name }, index) => {
      const { players, plays, wins, playedMs } = tallies[index] ?? NOTHING;
      return { game, id, name, players, plays, wins, playedMs };
    });
  });
  return (await Promise.all(perGame)).flat();
}

export async function readLevels(
  period: Period,
  games: readonly GameData[],
  { game = '', campaign }: { game?: string; campaign?: string },
  language: Language,
) {
  const listed = await dataOf(games, game)?.campaigns?.list(language);
  const levels = listed?.find(({ id }) => id === campaign)?.levels;
  if (!levels) {
    return refusals.not_found;
  }
  const tallies = await tally(
    game,
    period,
    levels.map(({ subject }) => [subject]),
  );
  return levels.map(({ name }, index): LevelMetrics => {
    const { players, plays, wins, stuck } = tallies[index] ?? NOTHING;
    return { number: index + 1, name, players, plays, wins, stuck };
  });
}

/** Counts a game's events for each part, which is a list of subjects. */
async function tally(game: string, period: Period, parts: readonly string[][]) {
  const members = parts.flatMap((subjects, part) => subjects.map((subject) => ({ part, subject })));
  if (members.length === 0) {
    return [];
  }
  const { rows } = await db().execute<Tally>(sql`
    select part, count(*)::int as players, sum(plays)::int as plays, sum(wins)::int as wins,
      count(*) filter (where wins = 0)::int as stuck, sum(played_ms)::float8 as "playedMs"
    from (
      select part, ${PLAYS} as plays, count(*) filter (where outcome = 'won') as wins, ${PLAYED_MS} as played_ms
      from ${playEvents} join unnest(
        ${sql.param(members.map(({ part }) => part))}::int[],
        ${sql.param(members.map(({ subject }) => subject))}::text[]
      ) as member (part, subject) using (subject)
      where ${and(eq(playEvents.game, game), isDuring(playEvents.createdAt, period))}
      group by part, player_id
    ) as per_player group by part`);
  return parts.map((_, part) => rows.find((row) => row.part === part));
}
