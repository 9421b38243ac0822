import { and, eq, inArray, isNull, lte, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { parties, partyEntries, partyMembers, partyRounds } from '@/db/schema/parties';
import type { Caller } from '../api/caller';
import type { GameHooks } from '../game-hooks';
import type { GameName } from '../game-names';
import { outagesUntil } from '../outages/store';
import { waiveQuota } from '../quota';
import { actingHost, attendanceOf, isSilent } from './attendance';
import type { StoredParty } from './load';
import type { RoundHooks, RoundState, RunningRound } from './round-hooks';
import { pointsFor, SILENCE } from './terms';

type StoredRound = NonNullable<StoredParty['round']>;

export type AttendedParty = ReturnType<typeof takeAttendance>;

/** What a read has found due. The writes are all guarded, so that one request does it. */
export interface Settlement {
  /** Of a round that goes on. */
  readonly state?: RoundState;
  readonly writes: readonly Statement[];
  publish?(): unknown;
}

export function roundsOf(games: readonly GameHooks[], game: GameName): RoundHooks | undefined {
  return games.find(({ name }) => name === game)?.rounds;
}

export function touch(partyId: string): Statement {
  return db()
    .update(parties)
    .set({ version: sql`${parties.version} + 1` })
    .where(eq(parties.id, partyId));
}

/** Who is there and who acts as host. `seenId` is the member who is asking. */
export function takeAttendance(stored: StoredParty, seenId: string | undefined, now: number) {
  const outages = outagesUntil(now, stored.siteOutages);
  const asking = stored.members.find(({ id }) => id === seenId);
  const members = stored.members.map((each) => {
    const member = each === asking ? { ...each, seenAt: now, calledAt: null } : each;
    return { ...member, ...attendanceOf(member, now, outages) };
  });
  return {
    ...stored,
    now,
    members,
    hostId: actingHost(members, stored.hostId),
    /** The host who may come back, and whom a stand-in cannot displace. */
    appointedId: members.find(({ id, isBanned }) => id === stored.hostId && !isBanned)?.id,
    isCallerBack: asking !== undefined && attendanceOf(asking, now, outages).isAway,
  };
}

export async function settle(
  party: AttendedParty,
  games: readonly GameHooks[],
  caller: Caller,
  isEnding = false,
): Promise<Settlement> {
  const { round } = party;
  const calls = callSilent(party);
  const hooks = round?.finishedAt === null ? roundsOf(games, round.game) : undefined;
  if (!round || !hooks || round.entries.length === 0) {
    return { writes: calls };
  }

  const running = describe(party, round, isEnding);
  const state = await hooks.follow(running, caller);
  const playing = state.standings.filter(({ isDone }) => !isDone);
  const isFinished = isEnding || playing.length === 0;
  if (!isFinished && playing.every(({ seat }) => running.entrants[seat]?.isAway)) {
    return settle(party, games, caller, true);
  }
  if (!isFinished && state.plan === undefined && !state.writes?.length) {
    return { state, writes: calls };
  }

  const update = db()
    .update(partyRounds)
    .set({
      plan: state.plan,
      revision: round.revision + 1,
      finishedAt: isFinished ? party.now : undefined,
    })
    .where(and(eq(partyRounds.id, round.id), eq(partyRounds.revision, round.revision)));
  const writes = [
    touch(party.id),
    guarded(update),
    // One member's full storage must not stop the others' evening.
    waiveQuota(),
    ...(state.writes ?? []),
    ...(isFinished ? awardPoints(round, state) : []),
  ];
  return { state: isFinished ? undefined : state, writes, publish: () => state.publish?.() };
}

function callSilent({ id, members, now }: AttendedParty): Statement[] {
  const silent = members.filter((member) => isSilent(member, now)).map((member) => member.id);
  const call = db()
    .update(partyMembers)
    .set({ calledAt: now })
    .where(
      and(
        and(eq(partyMembers.partyId, id), inArray(partyMembers.playerId, silent)),
        and(isNull(partyMembers.calledAt), lte(partyMembers.seenAt, now - SILENCE)),
      ),
    );
  return silent.length > 0 ? [touch(id), guarded(call)] : [];
}

function describe(party: AttendedParty, round: StoredRound, isEnding: boolean): RunningRound {
  const { now, members, gameOutages } = party;
  const entrants = round.entries.map(({ seat, playerId, name, progress }) => {
    const isAway = members.find(({ id }) => id === playerId)?.isAway ?? true;
    return { seat, playerId, name, progress, isAway };
  });
  const { id, startsAt, plan } = round;
  return { id, startsAt, plan, entrants, now, isEnding, outages: outagesUntil(now, gameOutages) };
}

function awardPoints(round: StoredRound, { standings }: RoundState): Statement[] {
  const isOfRound = eq(partyEntries.roundId, round.id);
  const results = round.entries.map(({ seat, revision }) => {
    const { place = null, text } = standings.find((standing) => standing.seat === seat) ?? {};
    // A report that was accepted meanwhile has to count.
    return guarded(
      db()
        .update(partyEntries)
        .set({ place, points: pointsFor(place), result: text, revision: revision + 1 })
        .where(and(isOfRound, eq(partyEntries.seat, seat), eq(partyEntries.revision, revision))),
    );
  });
  // By way of the entries, which follow a guest who signs in at this very moment.
  const earned = db()
    .update(partyMembers)
    .set({ points: sql`${partyMembers.points} + ${partyEntries.points}` })
    .from(partyEntries)
    .where(
      and(
        and(isOfRound, eq(partyMembers.partyId, round.partyId)),
        eq(partyMembers.playerId, partyEntries.playerId),
      ),
    );
  return [...results, earned];
}
