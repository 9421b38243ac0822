// A player's level is shared as a challenge on the board that its author won, which is thereby
// known to be winnable. The author chose that seed, so their win is shown but not ranked.
import { and, count, desc, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { commit } from '@/db/commit';
import { challenges, entries } from '@/db/schema/match3';
import { implement } from '@/lib/platform/api/app';
import type { Caller } from '@/lib/platform/api/caller';
import { LOST_RACE, retryLostRaces } from '@/lib/platform/api/race';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { editorRefusals, ownLevelRoutes, type Sharing } from '../editor/contract';
import { findPlanFault, within } from '../editor/faults';
import { stageOf } from '../editor/plans';
import { RULES_VERSION } from '../rules/game';
import { refuseFault } from './editor/checks';
import { replayOn } from './results';

const MAX_SHARED = 50;

export const IS_OWN_LEVEL = isNotNull(challenges.authorScore);

export const ownLevelEndpoints = implement(ownLevelRoutes, {
  sharedLevels: async (caller) => (await caller.read(selectShared(caller.playerId)))[0],
  shareLevel: (caller, { body }) => shareLevel(caller, body),

  async withdrawLevel(caller, { params }) {
    await caller.identify();
    const isIt = and(eq(challenges.id, params.id), eq(challenges.creatorId, caller.playerId));
    const changed = await takeDown(isIt).returning({ id: challenges.id });
    return changed.length > 0 ? {} : refusals.not_found;
  },
});

export function takeDown(which: SQL | undefined) {
  return db().update(challenges).set({ isTakenDown: true }).where(and(which, IS_OWN_LEVEL));
}

function selectShared(playerId: string) {
  const { id, stage, createdAt } = challenges;
  const winners = sql`count(*) filter (where ${entries.isCompleted})`.mapWith(Number);
  return db()
    .select({ id, stage, createdAt, players: count(entries.playerId), winners })
    .from(challenges)
    .leftJoin(entries, eq(entries.challengeId, id))
    .where(and(eq(challenges.creatorId, playerId), IS_OWN_LEVEL, eq(challenges.isTakenDown, false)))
    .groupBy(id)
    .orderBy(desc(createdAt));
}

function shareLevel(caller: Caller, sharing: Sharing) {
  const { plan, theme, seed } = sharing;
  return retryLostRaces(async () => {
    const [shared] = await caller.read(selectShared(caller.playerId));
    if (caller.earlier) {
      return { id: String(caller.earlier.result) };
    }
    const authorScore =
      shared.length < MAX_SHARED
        ? provenScore(caller, sharing)
        : editorRefusals.too_many_shared.with({ max: MAX_SHARED });
    if (authorScore instanceof Refusal) {
      return authorScore;
    }
    const id = crypto.randomUUID();
    const deal = { stage: stageOf(plan, theme), seed, rulesVersion: RULES_VERSION };
    const row = { id, creatorId: caller.playerId, ...deal, authorScore, createdAt: Date.now() };
    const insert = db().insert(challenges).values(row);
    return (await commit([...caller.receipt(id), insert])) ? { id } : LOST_RACE;
  });
}

function provenScore(caller: Caller, { plan, seed, moves }: Sharing): number | Refusal {
  const game =
    refuseFault(caller, within('plan', findPlanFault(plan))) ?? replayOn(plan, seed, moves);
  if (game instanceof Refusal) {
    return game;
  }
  return game.ending === 'won' ? game.tally.score : editorRefusals.not_won;
}
