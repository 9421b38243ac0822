import { eq, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { playEvents } from '@/db/schema/platform';
import { achievements } from '@/db/schema/progress';
import type { GameData } from '../game-data';
import type { GameName } from '../game-names';
import type { Language } from '../language';
import type { EarnedAchievement, GameProgress } from '../profile/contract';
import type { Achievement, Figure } from './definitions';

interface Reading extends Record<string, unknown> {
  readonly game: string;
  readonly name: string;
  readonly value: number | null;
  readonly outOf: number | null;
}

export function describeAchievement(
  game: GameName,
  name: string,
  { title, text, badge }: Achievement,
  language: Language,
): EarnedAchievement {
  return { game, name, title: title[language], text: text[language], badge };
}

/** A player's figures and achievements in every game, in one round trip. */
export async function readProgress(
  playerId: string,
  games: readonly GameData[],
  language: Language,
): Promise<GameProgress[]> {
  const readings = games.flatMap(({ name: game, progress }) =>
    Object.entries(progress.figures).map(
      ([name, figure]) =>
        sql`(${game}, ${name}, (${figure.value(playerId).getSQL()})::float8, ${limitOf(figure)})`,
    ),
  );
  const [{ rows }, earned, activity] = await db().batch([
    db().execute<Reading>(
      sql`select * from (values ${sql.join(readings, sql`, `)}) as figure (game, name, value, "outOf")`,
    ),
    db().select().from(achievements).where(eq(achievements.playerId, playerId)),
    db()
      .select({
        game: playEvents.game,
        plays: sql`count(*) filter (where kind = 'started')`.mapWith(Number),
        playedMs: sql`coalesce(sum(duration_ms), 0)`.mapWith(Number),
      })
      .from(playEvents)
      .where(eq(playEvents.playerId, playerId))
      .groupBy(playEvents.game),
  ]);

  return games.map(({ name: game, progress }) => {
    const find = <Row extends { game: string; name: string }>(all: Row[], name: string) =>
      all.find((row) => row.game === game && row.name === name);
    const { plays = 0, playedMs = 0 } = activity.find((row) => row.game === game) ?? {};
    return {
      game,
      plays,
      playedMs,
      page: progress.page ? { ...progress.page, label: progress.page.label[language] } : null,
      figures: Object.entries(progress.figures).flatMap(([name, { label }]) => {
        const { value = null, outOf = null } = find(rows, name) ?? {};
        return label ? { name, label: label[language], value, outOf } : [];
      }),
      achievements: Object.entries(progress.achievements).map(([name, achievement]) => ({
        ...describeAchievement(game, name, achievement, language),
        value: Math.min(find(rows, achievement.figure)?.value ?? 0, achievement.target),
        target: achievement.target,
        earnedAt: find(earned, name)?.earnedAt ?? null,
      })),
    };
  });
}

function limitOf({ outOf }: Figure): SQL {
  return sql`(${typeof outOf === 'function' ? outOf().getSQL() : (outOf ?? null)})::float8`;
}
