import { and, eq, gt, inArray, lt, ne } from 'drizzle-orm';
import { db } from '@/db/client';
import { entries, tournaments } from '@/db/schema/connect-four';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { writeOnce } from '@/lib/platform/api/write-once';
import { audit } from '@/lib/platform/audit';
import { planYieldingName } from '@/lib/platform/players/names';
import { fileReport } from '@/lib/platform/reports/file';
import { MINUTE } from '@/lib/platform/time';
import { addresses } from '../../addresses';
import {
  type NewTournament,
  type Tournament,
  tournamentRefusals,
  tournamentRoutes,
} from '../../contract';
import { isOnStreak, performanceOf, rank, scoresOf } from '../../rules/arena/scoring';
import { MAX_ENTRIES, MAX_LEAD, pairsUntil, stateAt } from '../../rules/arena/timing';
import { settleOverdue } from '../overdue';
import { isSeated } from '../seats';
import { summaryOf } from '../views';
import { advance, announce, type Stage } from './advance';
import { isEntry, selectTournament, type TournamentRow } from './load';

export function createTournament(caller: Caller, wish: NewTournament) {
  return transact({
    read: () => caller.read(),
    async decide(_, now) {
      if (caller.earlier) {
        return { answer: tournamentRoutes.createTournament.answer.parse(caller.earlier.result) };
      }
      if ((await caller.identify()).isGuest) {
        return refusals.needs_account;
      }
      const startsAt = Math.max(now, wish.startsAt ?? now);
      if (startsAt > now + MAX_LEAD) {
        return tournamentRefusals.starts_too_late;
      }
      const answer = { id: crypto.randomUUID() };
      const { name, pool, minutes, public: isPublic } = wish;
      const row = {
        ...answer,
        name,
        pool,
        isPublic,
        startsAt,
        endsAt: startsAt + minutes * MINUTE,
      };
      const insert = db()
        .insert(tournaments)
        .values({ ...row, creatorId: caller.playerId });
      return { answer, writes: [insert, ...caller.receipt(answer)] };
    },
  });
}

export async function readTournament(caller: Caller, id: string): Promise<Tournament | Refusal> {
  const stage = await advance(caller, id, true);
  return stage instanceof Refusal ? stage : describe(stage, caller.playerId, Date.now());
}

export function headOf(row: TournamentRow, now: number) {
  const { id, name, pool, isPublic, startsAt, endsAt } = row;
  return { id, name, pool, public: isPublic, state: stateAt(row, now), startsAt, endsAt } as const;
}

function describe({ tournament, entries, running }: Stage, callerId: string, now: number) {
  const standings = rank(entries)
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0))
    .map((entry, index) => ({
      rank: entry.place ?? index + 1,
      playerId: entry.playerId,
      name: entry.name,
      points: entry.points,
      scores: scoresOf(entry.sheet),
      isOnStreak: isOnStreak(entry.sheet),
      performance: performanceOf(entry),
      isPaused: entry.isPaused,
      gameId: entry.gameId,
      isMe: entry.playerId === callerId,
    }));
  const topId = standings.find(({ gameId }) => gameId)?.gameId;
  const top = running.find(({ id }) => id === topId);
  return {
    // A tournament has ended only once its places are stored.
    ...headOf(tournament, tournament.isFinished ? now : Math.min(now, tournament.endsAt - 1)),
    standings,
    gameId: standings.find(({ isMe }) => isMe)?.gameId ?? null,
    topBoard: top ? summaryOf(top) : null,
    pairsUntil: pairsUntil(tournament),
    hasCreator: tournament.creatorId !== null,
    isOwn: tournament.creatorId === callerId,
    serverTime: now,
  };
}

type Plan = (row: TournamentRow, now: number) => ReturnType<Parameters<typeof writeOnce>[1]>;

function changeTournament(caller: Caller, id: string, plan: Plan) {
  return writeOnce(caller, async () => {
    const [row] = await selectTournament(id);
    return row ? plan(row, Date.now()) : refusals.not_found;
  });
}

async function changeEntry(caller: Caller, id: string, plan: Plan) {
  const result = await changeTournament(caller, id, plan);
  if (result instanceof Refusal) {
    return result;
  }
  await announce(caller, id);
  return readTournament(caller, id);
}

export async function joinTournament(caller: Caller, id: string) {
  const { playerId } = caller;
  // A game that the player has walked away from would otherwise hold up their pairing.
  await settleOverdue(caller, isSeated(playerId));
  return changeEntry(caller, id, async ({ startsAt, endsAt }, now) => {
    if (now >= endsAt) {
      return tournamentRefusals.tournament_over;
    }
    const others = and(eq(entries.tournamentId, id), ne(entries.playerId, playerId));
    if ((await db().$count(entries, others)) >= MAX_ENTRIES) {
      return tournamentRefusals.tournament_full.with({ max: MAX_ENTRIES });
    }
    const overlapping = db()
      .select({ id: tournaments.id })
      .from(tournaments)
      .where(
        and(
          eq(tournaments.id, entries.tournamentId),
          gt(tournaments.endsAt, Math.max(now, startsAt)),
          lt(tournaments.startsAt, endsAt),
        ),
      );
    return [
      db()
        .update(entries)
        .set({ isPaused: true })
        .where(and(eq(entries.playerId, playerId), inArray(entries.tournamentId, overlapping))),
      db()
        .insert(entries)
        .values({ tournamentId: id, playerId, joinedAt: now, idleSince: now })
        .onConflictDoUpdate({
          target: [entries.tournamentId, entries.playerId],
          set: { isPaused: false },
        }),
      ...(await planYieldingName(await caller.identify())),
    ];
  });
}

export function pauseTournament(caller: Caller, id: string) {
  const isOwn = isEntry(id, caller.playerId);
  return changeEntry(caller, id, async ({ startsAt }, now) => [
    now < startsAt
      ? db().delete(entries).where(isOwn)
      : db().update(entries).set({ isPaused: true }).where(isOwn),
  ]);
}

export async function removeTournament(caller: Caller, id: string) {
  const result = await changeTournament(caller, id, async ({ creatorId, startsAt }, now) => {
    const removal = db().delete(tournaments).where(eq(tournaments.id, id));
    if ((await caller.identify()).isAdmin) {
      const summary = { en: 'Removed a tournament', de: 'Turnier entfernt' };
      const playerId = creatorId ?? undefined;
      return [removal, audit(caller, { action: 'tournament.remove', summary, playerId })];
    }
    if (creatorId !== caller.playerId) {
      return tournamentRefusals.not_creator;
    }
    return now < startsAt ? [removal] : tournamentRefusals.tournament_begun;
  });
  if (!(result instanceof Refusal)) {
    await announce(caller, id);
  }
  return result;
}

export function reportTournament(caller: Caller, id: string) {
  return changeTournament(caller, id, async ({ creatorId, name }) => {
    if (!creatorId || creatorId === caller.playerId) {
      return creatorId ? refusals.not_yourself : refusals.not_found;
    }
    return [
      fileReport({
        reporterId: caller.playerId,
        playerId: creatorId,
        game: 'connect-four',
        subject: `tournament:${id}`,
        quote: name,
        path: addresses.tournament(id),
      }),
    ];
  });
}
