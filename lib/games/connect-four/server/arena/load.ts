import { and, eq, getTableColumns, gt, inArray, isNull, lt, or, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { entries, games, ratings, tournaments } from '@/db/schema/connect-four';
import { stances } from '@/db/schema/friends';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { refusals } from '@/lib/platform/api/refusal';
import { readAfterOutage } from '@/lib/platform/outages/evidence';
import { MINUTE, SECOND } from '@/lib/platform/time';
import { flagTime } from '../../rules/clocks';
import { type Loaded, selectLoaded, toLoaded } from '../load';

/** Reads that come sooner after the last one pay for no write. */
const PRECISION = 2 * SECOND;

/** No turn of a paired game lasts longer, so an older one only waits to be settled. */
const LONGEST_TURN = 7 * MINUTE;

export type TournamentRow = typeof tournaments.$inferSelect;
export type Entry = Awaited<ReturnType<typeof selectEntries>>[number];

export interface Arena {
  readonly tournament: TournamentRow;
  readonly entries: readonly Entry[];
  /** The games whose results are not booked yet. */
  readonly games: readonly Loaded[];
}

export function isEntry(tournamentId: string, playerId: string) {
  return and(eq(entries.tournamentId, tournamentId), eq(entries.playerId, playerId));
}

export function selectTournament(id: string) {
  return db().select().from(tournaments).where(eq(tournaments.id, id));
}

/** `isPresent`: the caller is looking at the tournament, and can be paired. */
export function loadArena(caller: Caller, id: string, isPresent: boolean) {
  async function read(): Promise<Arena | undefined> {
    const gameIds = db()
      .select({ id: entries.gameId })
      .from(entries)
      .where(eq(entries.tournamentId, id));
    const [, [tournament], rows, boards] = await caller.read(
      markPresent(id, caller.playerId, isPresent),
      selectTournament(id),
      selectEntries(id),
      selectLoaded(caller.playerId).where(inArray(games.id, gameIds)),
    );
    return tournament && { tournament, entries: rows, games: boards.map(toLoaded) };
  }

  // Outages matter only once a deadline has passed, which spares most reads asking KV.
  const overdueSince = (arena: Arena | undefined) =>
    arena?.games.flatMap(({ match }) => flagTime(match) ?? []).find((time) => time <= Date.now());
  return readAfterOutage(read, overdueSince, caller.request.log).then(
    (arena) => arena ?? refusals.not_found,
  );
}

function markPresent(id: string, playerId: string, isPresent: boolean) {
  const now = Date.now();
  const isStale = or(isNull(entries.seenAt), lt(entries.seenAt, now - PRECISION));
  return db()
    .update(entries)
    .set({ seenAt: now })
    .where(and(isEntry(id, playerId), isNull(entries.place), isStale, sql`${isPresent}`));
}

function selectEntries(id: string) {
  const { playerId } = entries;
  const elsewhere = and(
    or(eq(games.firstPlayerId, playerId), eq(games.secondPlayerId, playerId)),
    eq(games.state, 'Running'),
    eq(games.isPaired, true),
    gt(games.turnStartedAt, Date.now() - LONGEST_TURN),
    sql`${games.tournamentId} is distinct from ${id}`,
  );
  return db()
    .select({
      ...getTableColumns(entries),
      name: players.name,
      rating: ratings,
      playsElsewhere: sql<boolean>`case when ${entries.gameId} is null and ${entries.place} is null
        then exists (select from ${games} where ${elsewhere}) else false end`,
      blocks: sql<string[]>`(select coalesce(json_agg(to_id), '[]') from ${stances}
        where from_id = ${playerId} and stance = 'blocks')`,
    })
    .from(entries)
    .innerJoin(players, eq(players.id, playerId))
    .leftJoin(ratings, eq(ratings.playerId, playerId))
    .where(eq(entries.tournamentId, id));
}
