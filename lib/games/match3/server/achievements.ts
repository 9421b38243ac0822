import { and, count, eq, isNotNull, max, ne, type SQL, sql, sum } from 'drizzle-orm';
import { db } from '@/db/client';
import { campaigns, challenges, entries, levelProgress, levels } from '@/db/schema/match3';
import { defineProgress } from '@/lib/platform/progress/definitions';

const IS_WON = sql`${levelProgress.stars} > 0`;
/** Joins a level to its campaign if players are offered it, so that no figure exceeds its bar. */
const IS_ON_OFFER = and(
  eq(campaigns.id, levels.campaignId),
  eq(campaigns.isActive, true),
  eq(levels.isRemoved, false),
);

/** All that a player ever won. Each result's batch runs these, so they do without joins. */
function overLevels(value: SQL, condition?: SQL) {
  return (playerId: string) =>
    db()
      .select({ value })
      .from(levelProgress)
      .where(and(eq(levelProgress.playerId, playerId), condition));
}

function overOpenLevels(value: SQL, condition?: SQL) {
  return (playerId: string) =>
    overLevels(
      value,
      condition,
    )(playerId)
      .innerJoin(levels, eq(levels.id, levelProgress.levelId))
      .innerJoin(campaigns, IS_ON_OFFER);
}

function countEntries(...conditions: SQL[]) {
  return (playerId: string) =>
    db()
      .select({ value: count() })
      .from(entries)
      .innerJoin(challenges, eq(challenges.id, entries.challengeId))
      .where(and(eq(entries.playerId, playerId), ...conditions));
}

function countOpenLevels(factor: number) {
  return () =>
    db()
      .select({ value: sql`${count()} * ${factor}` })
      .from(levels)
      .innerJoin(campaigns, IS_ON_OFFER);
}

export const match3Progress = defineProgress({
  game: 'match3',
  figures: {
    levels: {
      label: { en: 'Levels won', de: 'Gewonnene Level' },
      value: overOpenLevels(count(), IS_WON),
      outOf: countOpenLevels(1),
    },
    stars: {
      label: { en: 'Stars', de: 'Sterne' },
      value: overOpenLevels(sum(levelProgress.stars)),
      outOf: countOpenLevels(3),
    },
    bestScore: {
      label: { en: 'Best score', de: 'Beste Punktzahl' },
      value: overLevels(max(levelProgress.bestScore)),
    },
    dailies: {
      label: { en: 'Daily challenges', de: 'Tagesaufgaben' },
      value: countEntries(isNotNull(challenges.day), eq(entries.isFinished, true)),
    },
    levelsEver: { value: overLevels(count(), IS_WON) },
    starsEver: { value: overLevels(sum(levelProgress.stars)) },
    perfectLevels: { value: overLevels(count(), eq(levelProgress.stars, 3)) },
    ownLevels: {
      value: (playerId) =>
        db()
          .select({ value: count() })
          .from(challenges)
          .where(and(eq(challenges.creatorId, playerId), isNotNull(challenges.authorScore))),
    },
    othersLevels: {
      value: countEntries(
        isNotNull(challenges.authorScore),
        ne(challenges.creatorId, entries.playerId),
        eq(entries.isCompleted, true),
      ),
    },
  },
  achievements: {
    firstLevel: {
      figure: 'levelsEver',
      target: 1,
      badge: 'gem',
      title: { en: 'First Sparkle', de: 'Erstes Funkeln' },
      text: { en: 'Win a level.', de: 'Gewinne ein Level.' },
    },
    thirtyLevels: {
      figure: 'levelsEver',
      target: 30,
      badge: 'map',
      title: { en: 'Seasoned Traveller', de: 'Weit gereist' },
      text: { en: 'Win 30 levels.', de: 'Gewinne 30 Level.' },
    },
    allLevels: {
      figure: 'levelsEver',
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
      figure: 'starsEver',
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
      text: { en: 'Play a daily challenge to its end.', de: 'Spiele eine Tagesaufgabe zu Ende.' },
    },
    sevenDailies: {
      figure: 'dailies',
      target: 7,
      badge: 'calendar',
      title: { en: 'Daily Polish', de: 'Täglich poliert' },
      text: { en: 'Play seven daily challenges.', de: 'Spiele sieben Tagesaufgaben.' },
    },
    firstOwnLevel: {
      figure: 'ownLevels',
      target: 1,
      badge: 'puzzle',
      title: { en: 'Gem Cutter', de: 'Eigener Schliff' },
      text: {
        en: 'Build a level, win it and share it.',
        de: 'Bau ein Level, gewinne es und teile es.',
      },
    },
    othersLevel: {
      figure: 'othersLevels',
      target: 1,
      badge: 'users',
      title: { en: 'Challenge Accepted', de: 'Herausforderung angenommen' },
      text: {
        en: 'Win another player’s level at the first attempt.',
        de: 'Gewinne ein Level von jemand anderem im ersten Versuch.',
      },
    },
  },
});
