// A player's level is shared as a challenge on the board that its author won, which is thereby
// known to be winnable. The author chose that seed, so their win is shown but not ranked.
import { and, count, desc, eq, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { challenges, entries } from '@/db/schema/match3';
import { implement } from '@/lib/platform/api/app';
import type { Caller } from '@/lib/platform/api/caller';
import { Refusal, refusals } from '@/lib/platform/api/refusal';
import { transact } from '@/lib/platform/api/transact';
import { writeOnce } from '@/lib/platform/api/write-once';
import { audit } from '@/lib/platform/audit';
import { awardAchievements, flagNews } from '@/lib/platform/progress/award';
import { fileReport } from '@/lib/platform/reports/file';
import { addresses } from '../addresses';
import { NO_TEXTS, type Stage } from '../content/design';
import { editorRefusals, ownLevelRoutes, type Sharing } from '../editor/contract';
import { findPlanFault, within } from '../editor/faults';
import { stageOf } from '../editor/plans';
import de from '../messages/editor.de.json';
import en from '../messages/editor.en.json';
import { RULES_VERSION } from '../rules/game';
import { match3Progress } from './achievements';
import { refuseFault } from './editor/checks';
import { replayOn } from './results';
import { IS_OWN_LEVEL, isSharedBy, LIKE_COUNT } from './shared-levels';
import { isNotAuthor } from './standings';

const MAX_SHARED = 50;

export const ownLevelEndpoints = implement(ownLevelRoutes, {
  sharedLevels: async (caller) => (await caller.read(selectShared(caller.playerId)))[0],
  shareLevel: (caller, { body }) => shareLevel(caller, body),

  withdrawLevel: (caller, { params: { id } }) =>
    actOn(caller, id, ({ authorId }) =>
      authorId === caller.playerId ? [takeDown(id)] : refusals.not_found,
    ),

  reportLevel: (caller, { params: { id }, body: { note } }) =>
    actOn(caller, id, ({ authorId, stage: { name } }) =>
      authorId === null
        ? refusals.not_found
        : [
            fileReport({
              reporterId: caller.playerId,
              playerId: authorId,
              game: 'match3',
              subject: `level:${id}`,
              quote: [...new Set([name.de, name.en])].filter(Boolean).join(' / '),
              note,
              path: addresses.challenge(id),
            }),
          ],
    ),
});

/** The audit entry outlives the author, so it does not quote them. */
export function takeDownLevel(caller: Caller, id: string) {
  const summary = { de: de.audit.levelTakenDown, en: en.audit.levelTakenDown };
  return actOn(caller, id, ({ authorId }) => [
    takeDown(id),
    audit(caller, { action: 'match3.levelTakenDown', summary, playerId: authorId ?? undefined }),
  ]);
}

/** A level has no author once the clean-up has removed that guest. */
function actOn(
  caller: Caller,
  id: string,
  plan: (level: { authorId: string | null; stage: Stage }) => Statement[] | Refusal,
) {
  return writeOnce(caller, async () => {
    const [level] = await db()
      .select({ authorId: challenges.creatorId, stage: challenges.stage })
      .from(challenges)
      .where(and(eq(challenges.id, id), IS_OWN_LEVEL));
    return level ? plan(level) : refusals.not_found;
  });
}

function takeDown(id: string): Statement {
  return db().update(challenges).set({ isTakenDown: true }).where(eq(challenges.id, id));
}

function selectShared(playerId: string) {
  const { id, stage, createdAt, isListed } = challenges;
  const winners = sql`count(*) filter (where ${entries.isCompleted})`.mapWith(Number);
  return db()
    .select({
      id,
      stage,
      createdAt,
      isListed,
      players: count(entries.playerId),
      winners,
      likes: LIKE_COUNT,
    })
    .from(challenges)
    .leftJoin(entries, and(eq(entries.challengeId, id), isNotAuthor(entries.playerId, id)))
    .where(isSharedBy(playerId))
    .groupBy(id)
    .orderBy(desc(createdAt));
}

function shareLevel(caller: Caller, sharing: Sharing) {
  const { plan, theme, seed } = sharing;
  // The name is all that an author writes, and so all that a report needs to quote.
  const objectives = plan.objectives.map((one) => ({
    ...one,
    description: undefined,
    ...(one.type === 'composed' && { formula: { ...one.formula, name: NO_TEXTS } }),
  }));
  const stage = stageOf({ ...plan, objectives }, theme);
  return transact({
    read: () => caller.read(selectShared(caller.playerId)),
    decide([shared]) {
      if (caller.earlier) {
        return { answer: { id: String(caller.earlier.result) } };
      }
      const authorScore = provenScore(caller, sharing);
      if (authorScore instanceof Refusal) {
        return authorScore;
      }
      const twin = shared.find((level) => JSON.stringify(level.stage) === JSON.stringify(stage));
      if (twin) {
        return { answer: { id: twin.id } };
      }
      if (shared.length >= MAX_SHARED) {
        return editorRefusals.too_many_shared.with({ max: MAX_SHARED });
      }
      const id = crypto.randomUUID();
      const deal = { stage, seed, rulesVersion: RULES_VERSION };
      const row = { id, creatorId: caller.playerId, ...deal, authorScore, createdAt: Date.now() };
      const insert = db().insert(challenges).values(row);
      // Inserts take turns at the quota's row, so this count sees one that came first.
      const isOnlyNewOne = and(
        eq(challenges.id, id),
        eq(db().$count(challenges, isSharedBy(caller.playerId)), shared.length + 1),
      );
      const check = guarded(db().update(challenges).set({ authorScore }).where(isOnlyNewOne));
      const awards = awardAchievements(match3Progress, caller.playerId);
      return {
        answer: { id },
        writes: [...caller.receipt(id), insert, check, awards],
        publish: () => flagNews(caller.request),
      };
    },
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
