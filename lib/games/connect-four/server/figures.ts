import { and, eq, gt, or, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { entries, games, ratings } from '@/db/schema/connect-four';
import { best } from '@/lib/platform/progress/award';
import { openEnvelope } from '@/lib/platform/saves/envelope';
import { localSave } from '../local-save';
import { puzzleSave } from '../puzzle-save';
import { BOT_KINDS } from '../rules/bots';
import { PUZZLE_COUNT } from '../rules/puzzles';
import { isTrophyOf } from './arena/trophies';
import { hasResult, isSeated } from './seats';

function hasWon(playerId: string) {
  return or(
    and(eq(games.firstPlayerId, playerId), eq(games.winner, 1)),
    and(eq(games.secondPlayerId, playerId), eq(games.winner, 2)),
  );
}

function ofRating(value: SQL, playerId: string, condition?: SQL) {
  return db()
    .select({ value })
    .from(ratings)
    .where(and(eq(ratings.playerId, playerId), condition));
}

const ROUNDED_RATING = sql`round(${ratings.rating})::int`;

export const figures = {
  rating: {
    label: { en: 'Rating', de: 'Wertung' },
    value: (playerId: string) => ofRating(ROUNDED_RATING, playerId),
  },
  establishedRating: {
    value: (playerId: string) =>
      ofRating(ROUNDED_RATING, playerId, gt(ratings.establishedUntil, Date.now())),
  },
  ratedGames: { value: (playerId: string) => ofRating(sql`${ratings.games}`, playerId) },
  played: {
    label: { en: 'Online games', de: 'Online-Partien' },
    value: (playerId: string) => db().$count(games, and(isSeated(playerId), hasResult())),
  },
  wins: {
    label: { en: 'Wins', de: 'Siege' },
    value: (playerId: string) => db().$count(games, hasWon(playerId)),
  },
  trophies: {
    label: { en: 'Tournament trophies', de: 'Turnierpokale' },
    value: (playerId: string) => db().$count(entries, isTrophyOf(playerId)),
  },
  tournamentsWon: { value: (playerId: string) => db().$count(entries, isTrophyOf(playerId, 1)) },
  botLevel: {
    label: { en: 'Best bot beaten', de: 'Stärkster besiegter Bot' },
    value: best('connect-four', 'botLevel'),
    outOf: BOT_KINDS.length,
  },
  puzzles: {
    label: { en: 'Puzzles solved', de: 'Gelöste Rätsel' },
    value: best('connect-four', 'puzzles'),
    outOf: PUZZLE_COUNT,
  },
};

/** What only the browser knows. */
export function bestsInSave(slot: string, data: unknown): Record<string, number> | undefined {
  if (slot === puzzleSave.slot) {
    const solved = openEnvelope(puzzleSave, data)?.state.solved;
    return solved && { puzzles: new Set(solved.filter((number) => number <= PUZZLE_COUNT)).size };
  }
  const series = slot === localSave.slot ? openEnvelope(localSave, data)?.state : undefined;
  return series?.bestLevel ? { botLevel: series.bestLevel } : undefined;
}
