import { and, count, eq, isNotNull, max, type SQL, sql, sum } from 'drizzle-orm';
import { db } from '@/db/client';
import { campaigns, challenges, entries, levelProgress, levels } from '@/db/schema/match3';
import { defineProgress } from '@/lib/platform/progress/definitions';

function overLevels(value: SQL, condition?: SQL) {
  return (playerId: string) =>
    db()
      .select({ value })
      .from(levelProgress)
      .where(and(eq(levelProgress.playerId, playerId), condition));
}

function countOpenLevels(factor: number) {
  return () =>
    db()
      .select({ value: sql`${count()} * ${factor}` })
      .from(levels)
      .innerJoin(campaigns, and(eq(campaigns.id, levels.campaignId), eq(campaigns.isActive, true)));
}

export const match3Progress = defineProgress({
  game: 'match3',
  figures: {
    levels: {
      label: { en: 'Levels won', de: 'Gewonnene Level' },
      value: overLevels(count(), sql`${levelProgress.stars} > 0`),
      outOf: countOpenLevels(1),
    },
    stars: {
      label: { en: 'Stars', de: 'Sterne' },
      value: overLevels(sum(levelProgress.stars)),
      outOf: countOpenLevels(3),
    },
    bestScore: {
      label: { en: 'Best score', de: 'Beste Punktzahl' },
      value: overLevels(max(levelProgress.bestScore)),
    },
    dailies: {
      label: { en: 'Daily challenges', de: 'Tagesrätsel' },
      value: (playerId) =>
        db()
          .select({ value: count() })
          .from(entries)
          .innerJoin(
            challenges,
            and(eq(challenges.id, entries.challengeId), isNotNull(challenges.day)),
          )
          .where(and(eq(entries.playerId, playerId), eq(entries.isFinished, true))),
    },
    perfectLevels: { value: overLevels(count(), eq(levelProgress.stars, 3)) },
  },
  achievements: {
    firstLevel: {
      figure: 'levels',
      target: 1,
      badge: 'gem',
      title: { en: 'First Sparkle', de: 'Erstes Funkeln' },
      text: { en: 'Win a level.', de: 'Gewinne ein Level.' },
    },
    thirtyLevels: {
      figure: 'levels',
      target: 30,
      badge: 'map',
      title: { en: 'Seasoned Traveller', de: 'Weit gereist' },
      text: { en: 'Win 30 levels.', de: 'Gewinne 30 Level.' },
    },
    allLevels: {
      figure: 'levels',
      target: 120,
      badge: 'crown',
      title: { en: 'Crown Jewels', de: 'Kronjuwelen' },
      text: { en: 'Win 120 levels.', de: 'Gewinne 120 Level.' },
    },
    tenPerfect: {
      figure: 'perfectLevels',
      target: 10,
      badge: 'target',
      title: { en: 'Flawless', de: 'Lupenrein' },
      text: { en: 'Get three stars in 10 levels.', de: 'Hol in 10 Leveln drei Sterne.' },
    },
    stars: {
      figure: 'stars',
      target: 200,
      badge: 'star',
      title: { en: 'Starry Sky', de: 'Sternenhimmel' },
      text: { en: 'Collect 200 stars.', de: 'Sammle 200 Sterne.' },
    },
    firstDaily: {
      figure: 'dailies',
      target: 1,
      badge: 'flag',
      title: { en: 'Gem of the Day', de: 'Stein des Tages' },
      text: { en: 'Play a daily challenge to its end.', de: 'Spiele ein Tagesrätsel zu Ende.' },
    },
    sevenDailies: {
      figure: 'dailies',
      target: 7,
      badge: 'calendar',
      title: { en: 'Daily Polish', de: 'Täglich poliert' },
      text: { en: 'Play seven daily challenges.', de: 'Spiele sieben Tagesrätsel.' },
    },
  },
});
