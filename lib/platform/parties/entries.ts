// For the routes of a game that keeps a round's play in the platform's rows, and none of its own.
import { and, eq, exists, isNull } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded } from '@/db/commit';
import { partyEntries, partyMembers, partyRounds } from '@/db/schema/parties';
import type { Outage } from '@/lib/engine/outages';
import type { Caller } from '../api/caller';
import { Refusal, refusals } from '../api/refusal';
import { type Effects, transact } from '../api/transact';
import type { GameName } from '../game-names';
import { outagesSince, outagesUntil } from '../outages/store';
import { partyRefusals } from './contract';
import { announceProgress, announceRound } from './news';
import { markSeen } from './seen';

export interface Entry<Plan, Progress> {
  readonly roundId: string;
  readonly seat: number;
  readonly plan: Plan;
  readonly progress: Progress | null;
  readonly revision: number;
  readonly startsAt: number;
  readonly isFinished: boolean;
  readonly outages: readonly Outage[];
}

/** The caller's own seat in a round of this game. Reading it counts as being there. */
export async function readEntry<Plan, Progress>(
  caller: Caller,
  game: GameName,
  roundId: string,
): Promise<Entry<Plan, Progress> | Refusal> {
  const { playerId } = caller;
  const [[row]] = await caller.read(
    db()
      .select({
        roundId: partyRounds.id,
        seat: partyEntries.seat,
        progress: partyEntries.progress,
        revision: partyEntries.revision,
        plan: partyRounds.plan,
        startsAt: partyRounds.startsAt,
        finishedAt: partyRounds.finishedAt,
        outages: outagesSince(game, partyRounds.startsAt),
      })
      .from(partyEntries)
      .innerJoin(partyRounds, eq(partyRounds.id, partyEntries.roundId))
      .innerJoin(partyMembers, eq(partyMembers.partyId, partyRounds.partyId))
      .where(
        and(
          and(eq(partyRounds.id, roundId), eq(partyRounds.game, game)),
          eq(partyEntries.playerId, playerId),
          and(eq(partyMembers.playerId, playerId), eq(partyMembers.status, 'in')),
        ),
      ),
    markSeen(roundId, playerId),
  );
  if (!row) {
    return refusals.not_found;
  }
  const { finishedAt, outages, plan, progress, ...rest } = row;
  return {
    ...rest,
    plan: plan as Plan,
    progress: progress as Progress | null,
    isFinished: finishedAt !== null,
    outages: outagesUntil(Date.now(), outages),
  };
}

export interface Report<Progress> {
  readonly progress: Progress;
  /** The party hears of it at once, and not with the next scores. */
  readonly isDone: boolean;
}

/**
 * Stores what `decide` makes of the caller's entry, while the round runs, and tells the party.
 * There is no receipt, so a repeated request must come to the same.
 */
export function reportProgress<Plan, Progress>(
  caller: Caller,
  game: GameName,
  roundId: string,
  decide: (entry: Entry<Plan, Progress>, now: number) => Report<Progress> | Refusal,
): Promise<Progress | Refusal> {
  return transact({
    read: () => readEntry<Plan, Progress>(caller, game, roundId),
    decide(entry, now) {
      const report = entry.isFinished ? partyRefusals.no_round : decide(entry, now);
      return report instanceof Refusal
        ? report
        : { answer: report.progress, ...storeReport(caller, entry, report) };
    },
  });
}

/** The same as part of a game's own change, which loses its race if the entry or round has moved on. */
export function storeReport<Progress>(
  caller: Caller,
  { roundId, seat, revision }: Entry<unknown, Progress>,
  { progress, isDone }: Report<Progress>,
): Effects {
  const running = db()
    .select({ id: partyRounds.id })
    .from(partyRounds)
    .where(and(eq(partyRounds.id, roundId), isNull(partyRounds.finishedAt)));
  const update = db()
    .update(partyEntries)
    .set({ progress, revision: revision + 1 })
    .where(
      and(
        and(eq(partyEntries.roundId, roundId), eq(partyEntries.seat, seat)),
        and(eq(partyEntries.revision, revision), exists(running)),
      ),
    );
  return {
    writes: [guarded(update)],
    publish: () => (isDone ? announceRound : announceProgress)(caller, roundId),
  };
}
