import { and, desc, eq, lte, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { entries, tournaments } from '@/db/schema/connect-four';
import { PODIUM_PLACES } from '../../rules/arena/scoring';

const SHOWN_TROPHIES = 50;

/** As `scoresOf` has it: a win, a full board, or an agreed draw that follows no draw. */
export function hasScored() {
  return sql`${entries.sheet} ~ '[WF]|(^|L)A'`;
}

/** A column for a query on the tournaments. */
export function countPlayers() {
  return sql<number>`(select count(*)::int from ${entries} as rival where rival.tournament_id = tournaments.id)`;
}

export function isTrophyOf(playerId: string, worstPlace = PODIUM_PLACES) {
  return and(eq(entries.playerId, playerId), lte(entries.place, worstPlace), hasScored());
}

/** Others see only those of public tournaments, since an id lets anyone in. */
export function selectTrophies(playerId: string, isOwn: boolean) {
  return db()
    .select({
      tournamentId: tournaments.id,
      name: tournaments.name,
      place: sql<number>`${entries.place}`,
      players: countPlayers(),
      endedAt: tournaments.endsAt,
    })
    .from(entries)
    .innerJoin(tournaments, eq(tournaments.id, entries.tournamentId))
    .where(and(isTrophyOf(playerId), isOwn ? undefined : eq(tournaments.isPublic, true)))
    .orderBy(desc(tournaments.endsAt))
    .limit(SHOWN_TROPHIES);
}
