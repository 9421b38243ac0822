import { and, count, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { defineProgress } from '@/lib/platform/progress/definitions';
import { SEATS } from '../content/figures';
import { resultsOf } from './results';

const isWon = sql`placement = 1`;
/** The difficulty says something only where at least half of the seats are bots'. */
const isHard = sql`difficulty in ('hard', 'expert') and coalesce((summary ->> 'people')::int, 1) <= ${SEATS / 2}`;

/** A value over the games that the player played to their placement, and that meet the conditions. */
function over(value: SQL, ...conditions: SQL[]) {
  const counts = [
    sql`placement is not null`,
    sql`(summary ->> 'autoplayed')::boolean is not true`,
    sql`(summary ->> 'cut_short')::boolean is not true`,
  ];
  return (playerId: string) =>
    db()
      .select({ value })
      .from(resultsOf(playerId))
      .where(and(...counts, ...conditions));
}

const highest = (field: 'round' | 'level' | 'hp') => sql`max((summary ->> ${field})::int)`;

export const autobattlerProgress = defineProgress({
  game: 'autobattler',
  figures: {
    finished: { label: { en: 'Games finished', de: 'Beendete Partien' }, value: over(count()) },
    wins: { label: { en: 'First places', de: 'Erste Plätze' }, value: over(count(), isWon) },
    topFour: {
      label: { en: 'In the top four', de: 'Unter den besten vier' },
      value: over(count(), sql`placement <= 4`),
    },
    round: { label: { en: 'Furthest round', de: 'Höchste Runde' }, value: over(highest('round')) },
    level: { value: over(highest('level')) },
    lifeAtWin: { value: over(highest('hp'), isWon) },
    hardWins: { value: over(count(), isWon, isHard) },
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
