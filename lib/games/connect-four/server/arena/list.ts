import { and, asc, desc, eq, exists, gt, inArray, lte, or, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { entries, tournaments } from '@/db/schema/connect-four';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { DAY } from '@/lib/platform/time';
import type { ListedTournament } from '../../contract';
import { advance } from './advance';
import { openScheduled } from './schedules';
import { headOf } from './tournaments';
import { countPlayers, hasScored } from './trophies';

const LISTED_OPEN = 50;
const LISTED_FINISHED = 10;
const FINISHED_FOR = 7 * DAY;

/** Bounds the work of one read. The next one goes on. */
const TOURNAMENTS_FINISHED = 5;

export function hasEntered(playerId: string) {
  const own = db()
    .select({ id: entries.tournamentId })
    .from(entries)
    .where(eq(entries.playerId, playerId));
  return inArray(tournaments.id, own);
}

/** Stores the places in those of these tournaments that are over, before something shows them. */
export async function finishOverdue(caller: Caller, which: SQL | undefined): Promise<void> {
  const [overdue] = await caller.read(
    db()
      .select({ id: tournaments.id })
      .from(tournaments)
      .where(and(which, eq(tournaments.isFinished, false), lte(tournaments.endsAt, Date.now())))
      .orderBy(desc(tournaments.endsAt))
      .limit(TOURNAMENTS_FINISHED),
  );
  for (const { id } of overdue) {
    await advance(caller, id, false);
  }
}

export async function listTournaments(caller: Caller) {
  const { playerId } = caller;
  const now = Date.now();
  const isMine = or(eq(tournaments.creatorId, playerId), hasEntered(playerId));
  const isShown = and(
    or(and(eq(tournaments.isPublic, true), mayMeet(playerId, tournaments.creatorId)), isMine),
    gt(tournaments.endsAt, now - FINISHED_FOR),
  );
  const winner = db()
    .select({ name: players.name })
    .from(entries)
    .innerJoin(players, eq(players.id, entries.playerId))
    .where(and(sql`${entries.tournamentId} = tournaments.id`, eq(entries.place, 1), hasScored()))
    .limit(1);
  const wasPlayed = exists(
    db()
      .select()
      .from(entries)
      .where(and(eq(entries.tournamentId, tournaments.id), sql`${entries.pairings} > 0`)),
  );
  await finishOverdue(caller, and(isShown, wasPlayed));
  await openScheduled(now);

  const select = (where: SQL | undefined) =>
    db()
      .select({
        row: tournaments,
        players: countPlayers(),
        hasJoined: sql<boolean>`${hasEntered(playerId)}`,
        winner: sql<string | null>`${winner}`,
      })
      .from(tournaments)
      .where(and(isShown, where));
  const [open, finished] = await caller.read(
    select(gt(tournaments.endsAt, now))
      .orderBy(sql`${isMine} desc nulls last`, asc(tournaments.startsAt))
      .limit(LISTED_OPEN),
    select(and(lte(tournaments.endsAt, now), wasPlayed))
      .orderBy(desc(tournaments.endsAt))
      .limit(LISTED_FINISHED),
  );
  const listed = [...open.sort((a, b) => a.row.startsAt - b.row.startsAt), ...finished];
  return {
    tournaments: listed.map(
      ({ row, ...rest }): ListedTournament => ({ ...headOf(row, now), ...rest }),
    ),
  };
}
