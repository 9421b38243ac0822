// The routes of a party's round. Its rows are the platform's: there is no room, and no save.
import { and, eq, isNotNull, isNull, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { partyEntries, partyMembers, partyRounds } from '@/db/schema/parties';
import { players } from '@/db/schema/players';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { mayMeet } from '@/lib/platform/friends/blocks';
import { friendsOf } from '@/lib/platform/friends/friends-of';
import { partyRefusals } from '@/lib/platform/parties/contract';
import { readEntry, reportProgress } from '@/lib/platform/parties/entries';
import { memberName } from '@/lib/platform/parties/member-name';
import type { Dive } from '../contract';
import { bestOf, type Diver, hostIn, latestPosition, type Position } from '../coop/dive';
import { announceChange } from './rooms';
import { type DivePlan, endOf } from './rounds';

const isMemberOfRound = and(
  eq(partyMembers.partyId, partyRounds.partyId),
  eq(partyMembers.playerId, partyEntries.playerId),
  eq(partyMembers.status, 'in'),
);

/** The team's other seat. Nobody is a partner who has left, is gone, or may no longer meet the caller. */
async function findOther({ playerId }: Caller, id: string, seat: number | undefined) {
  if (seat === undefined) {
    return undefined;
  }
  const [other] = await db()
    .select({
      player: { id: players.id, name: memberName(partyRounds.partyId) },
      diver: partyEntries.progress,
      isPartner: sql<boolean>`${isNotNull(partyMembers.playerId)} and ${mayMeet(playerId, players.id)}`,
      isFriend: sql<boolean>`${players.id} in (${friendsOf(playerId)})`,
    })
    .from(partyEntries)
    .innerJoin(partyRounds, eq(partyRounds.id, partyEntries.roundId))
    .leftJoin(partyMembers, isMemberOfRound)
    .leftJoin(players, eq(players.id, partyEntries.playerId))
    .where(and(eq(partyRounds.id, id), eq(partyEntries.seat, seat)));
  return other && { ...other, diver: other.diver as Diver | null };
}

async function loadDive(caller: Caller, id: string, takesOver = false) {
  const entry = await readEntry<DivePlan, Diver>(caller, 'dungeon', id);
  if (entry instanceof Refusal) {
    return entry;
  }
  const { seat, plan, progress } = entry;
  const team = plan.teams.find(({ seats }) => seats.includes(seat));
  if (!team) {
    return refusals.not_found;
  }
  const other = await findOther(
    caller,
    id,
    team.seats.find((each) => each !== seat),
  );
  const partner = other?.isPartner ? other : undefined;
  const last = Math.max(progress?.term ?? 0, other?.diver?.term ?? 0);
  const isNewHost = hostIn(team.seats, last) !== seat && (takesOver || !partner);
  const term = isNewHost ? last + 1 : last;
  const position = latestPosition([progress, other?.diver]);
  const dive: Dive = {
    roomId: team.id,
    role: hostIn(team.seats, term) === seat ? 'host' : 'guest',
    partner: partner?.player ?? null,
    isWithFriend: partner?.isFriend ?? false,
    seed: plan.seed,
    difficulty: plan.difficulty,
    depth: position?.depth ?? 0,
    endsAt: endOf(entry),
  };
  return { dive, term, position };
}

export async function readDive(caller: Caller, id: string) {
  const loaded = await loadDive(caller, id);
  return loaded instanceof Refusal ? loaded : loaded.dive;
}

export async function reportDive(
  caller: Caller,
  id: string,
  report: { readonly position?: Position; readonly takesOver?: boolean },
) {
  const loaded = await loadDive(caller, id, report.takesOver);
  if (loaded instanceof Refusal) {
    return loaded;
  }
  const { dive, term } = loaded;
  const stored = await reportProgress<DivePlan, Diver>(caller, 'dungeon', id, (entry, now) => {
    if (now >= endOf(entry)) {
      return partyRefusals.no_round;
    }
    const { progress: before, startsAt } = entry;
    const isHost = dive.role === 'host';
    const position = isHost ? (report.position ?? loaded.position) : undefined;
    const reached = position?.depth
      ? { depth: position.depth, reachedAfter: Math.max(0, now - startsAt) }
      : null;
    const progress = {
      ...bestOf([before, reached]),
      term: Math.max(term, before?.term ?? 0),
      position,
    };
    return { progress, isDone: false };
  });
  if (stored instanceof Refusal) {
    return stored;
  }
  if (report.takesOver) {
    await announceChange(caller, dive.roomId);
  }
  return dive.role === 'host' ? { ...dive, depth: report.position?.depth ?? dive.depth } : dive;
}

/** Whether the id is that of the caller's team in a round that is running. */
export async function isInTeam(caller: Caller, teamId: string): Promise<boolean> {
  const [entries] = await caller.read(
    db()
      .select({ seat: partyEntries.seat, plan: partyRounds.plan })
      .from(partyEntries)
      .innerJoin(partyRounds, eq(partyRounds.id, partyEntries.roundId))
      .innerJoin(partyMembers, isMemberOfRound)
      .where(
        and(
          eq(partyEntries.playerId, caller.playerId),
          eq(partyRounds.game, 'dungeon'),
          isNull(partyRounds.finishedAt),
        ),
      ),
  );
  return entries.some(({ seat, plan }) =>
    (plan as DivePlan).teams.some(({ id, seats }) => id === teamId && seats.includes(seat)),
  );
}
