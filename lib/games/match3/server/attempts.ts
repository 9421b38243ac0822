import { and, desc, eq, type SQL } from 'drizzle-orm';
import { db } from '@/db/client';
import type { Statement } from '@/db/commit';
import { attempts } from '@/db/schema/match3';
import type { Caller } from '@/lib/platform/api/caller';
import { recordEvents } from '@/lib/platform/events/record';
import type { Stage } from '../content/design';
import { RULES_VERSION } from '../rules/game';
import type { Attempt } from '../shapes';

export type AttemptRow = typeof attempts.$inferSelect;
export type Deal = Pick<AttemptRow, 'stage' | 'seed' | 'rulesVersion'>;
export type Whereabouts = Pick<AttemptRow, 'campaignId' | 'levelId' | 'challengeId'>;

export function newDeal(stage: Stage): Deal {
  const [bits = 0] = crypto.getRandomValues(new Uint32Array(1));
  return { stage, seed: bits >>> 1, rulesVersion: RULES_VERSION };
}

export function dealOf({ stage, seed, rulesVersion }: Deal): Deal {
  return { stage, seed, rulesVersion };
}

export function selectLatestAttempt(playerId: string, place: SQL | undefined) {
  return db()
    .select()
    .from(attempts)
    .where(and(eq(attempts.playerId, playerId), place))
    .orderBy(desc(attempts.startedAt))
    .limit(1);
}

/** After a read: the attempt that an earlier request with this `Idempotency-Key` was given. */
export async function attemptOfReceipt({ earlier }: Caller): Promise<AttemptRow | undefined> {
  const [row] = earlier
    ? await db()
        .select()
        .from(attempts)
        .where(eq(attempts.id, String(earlier.result)))
    : [];
  return row;
}

/** A new attempt, and the statements that store it once. */
export function openAttempt(caller: Caller, whereabouts: Whereabouts, deal: Deal) {
  const { playerId } = caller;
  const row: AttemptRow = {
    id: crypto.randomUUID(),
    playerId,
    ...whereabouts,
    ...dealOf(deal),
    moves: [],
    spent: null,
    score: 0,
    stars: 0,
    startedAt: Date.now(),
    finishedAt: null,
  };
  const event = { playerId, id: `${row.id}:started`, game: 'match3', kind: 'started' } as const;
  const statements: Statement[] = [
    ...caller.receipt(row.id),
    db().insert(attempts).values(row),
    ...recordEvents([{ ...event, subject: subjectOf(row) }], 'server'),
  ];
  return { row, statements };
}

export function viewOf(row: AttemptRow, home: Attempt['home']): Attempt {
  return { attemptId: row.id, ...dealOf(row), moves: row.moves, home };
}

/** What the play events call it. */
export function subjectOf({ campaignId, levelId }: Whereabouts): string {
  return levelId === null ? 'challenge' : `${campaignId}/${levelId}`;
}
