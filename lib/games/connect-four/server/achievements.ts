import { and, eq, isNotNull, or } from 'drizzle-orm';
import { db } from '@/db/client';
import { games } from '@/db/schema/connect-four';
import { defineProgress } from '@/lib/platform/progress/definitions';

export function isSeated(playerId: string) {
  return or(eq(games.firstPlayerId, playerId), eq(games.secondPlayerId, playerId));
}

export const connectFourProgress = defineProgress({
  game: 'connect-four',
  figures: {
    played: {
      label: { en: 'Online games', de: 'Online-Partien' },
      value: (playerId) =>
        db().$count(
          games,
          and(isSeated(playerId), isNotNull(games.startedAt), isNotNull(games.endedAt)),
        ),
    },
    wins: {
      label: { en: 'Wins', de: 'Siege' },
      value: (playerId) =>
        db().$count(
          games,
          or(
            and(eq(games.firstPlayerId, playerId), eq(games.winner, 1)),
            and(eq(games.secondPlayerId, playerId), eq(games.winner, 2)),
          ),
        ),
    },
  },
  achievements: {
    firstGame: {
      figure: 'played',
      target: 1,
      badge: 'users',
      title: { en: 'Table for Two', de: 'Tisch für zwei' },
      text: { en: 'Finish an online game.', de: 'Beende eine Online-Partie.' },
    },
    firstWin: {
      figure: 'wins',
      target: 1,
      badge: 'trophy',
      title: { en: 'Four in a Row', de: 'Vier in einer Reihe' },
      text: { en: 'Win an online game.', de: 'Gewinne eine Online-Partie.' },
    },
    manyWins: {
      figure: 'wins',
      target: 25,
      badge: 'crown',
      title: { en: 'Gravity’s Friend', de: 'Freund der Schwerkraft' },
      text: { en: 'Win 25 online games.', de: 'Gewinne 25 Online-Partien.' },
    },
  },
});
