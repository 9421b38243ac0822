import { and, count, eq, isNotNull, lte, not, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { autobattlerGames as games } from '@/db/schema/autobattler';
import { defineProgress } from '@/lib/platform/progress/definitions';

const isWon = eq(games.placement, 1);

export const IS_AUTOPLAYED = sql<boolean>`coalesce((${games.summary} ->> 'autoplayed')::boolean, false)`;

/** A value over the games that the player finished without autoplay, and that meet the conditions. */
function over(value: SQL, ...conditions: SQL[]) {
  return (playerId: string) =>
    db()
      .select({ value })
      .from(games)
      .where(
        and(
          eq(games.playerId, playerId),
          isNotNull(games.placement),
          not(IS_AUTOPLAYED),
          ...conditions,
        ),
      );
}

const highest = (field: 'round' | 'level' | 'hp') => sql`max((${games.summary} ->> ${field})::int)`;

export const autobattlerProgress = defineProgress({
  game: 'autobattler',
  figures: {
    finished: { label: { en: 'Games finished', de: 'Beendete Partien' }, value: over(count()) },
    wins: { label: { en: 'First places', de: 'Erste Plätze' }, value: over(count(), isWon) },
    topFour: {
      label: { en: 'In the top four', de: 'Unter den besten vier' },
      value: over(count(), lte(games.placement, 4)),
    },
    round: { label: { en: 'Furthest round', de: 'Höchste Runde' }, value: over(highest('round')) },
    level: { value: over(highest('level')) },
    lifeAtWin: { value: over(highest('hp'), isWon) },
    hardWins: { value: over(count(), isWon, eq(games.difficulty, 'hard')) },
  },
  achievements: {
    firstGame: {
      figure: 'finished',
      target: 1,
      badge: 'flag',
      title: { en: 'First Brew', de: 'Erster Sud' },
      text: { en: 'Play a game to its end.', de: 'Spiele eine Partie zu Ende.' },
    },
    topFour: {
      figure: 'topFour',
      target: 1,
      badge: 'shield',
      title: { en: 'Still Standing', de: 'Standhaft' },
      text: { en: 'Finish in the top four.', de: 'Komm unter die besten vier.' },
    },
    firstWin: {
      figure: 'wins',
      target: 1,
      badge: 'trophy',
      title: { en: 'Last One Bubbling', de: 'Der Letzte am Kessel' },
      text: { en: 'Win a game.', de: 'Gewinne eine Partie.' },
    },
    levelNine: {
      figure: 'level',
      target: 9,
      badge: 'users',
      title: { en: 'Full House', de: 'Volles Haus' },
      text: { en: 'End a game at level 9.', de: 'Beende eine Partie auf Stufe 9.' },
    },
    unscathed: {
      figure: 'lifeAtWin',
      target: 60,
      badge: 'gem',
      title: { en: 'Hardly a Scratch', de: 'Kaum ein Kratzer' },
      text: { en: 'Win with at least 60 life.', de: 'Gewinne mit mindestens 60 Leben.' },
    },
    hardWin: {
      figure: 'hardWins',
      target: 1,
      badge: 'crown',
      title: { en: 'Master of the Cauldron', de: 'Kesselmeister' },
      text: { en: 'Win against hard opponents.', de: 'Gewinne gegen schwere Gegner.' },
    },
    regular: {
      figure: 'finished',
      target: 25,
      badge: 'calendar',
      title: { en: 'Regular', de: 'Stammgast' },
      text: { en: 'Finish 25 games.', de: 'Beende 25 Partien.' },
    },
  },
});
