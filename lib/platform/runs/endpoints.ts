import { eq, getTableColumns, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { players } from '@/db/schema/players';
import { runs } from '@/db/schema/runs';
import { type Endpoint, implement } from '../api/app';
import type { Caller } from '../api/caller';
import { Refusal, refusals } from '../api/refusal';
import { mayMeet } from '../friends/blocks';
import { dataOf, type GameData } from '../game-data';
import { dayOf } from '../time';
import { runRefusals, runRoutes } from './contract';
import { outcomeOf } from './store';
import { describeCourse, describeOutcome } from './wording';

export function runEndpoints(games: readonly GameData[]): Endpoint[] {
  return implement(runRoutes, {
    async readReplaySummary(caller, { params }) {
      const found = await findReplay(caller, games, params.id);
      return found instanceof Refusal ? found : found.summary;
    },

    async readReplay(caller, { params }) {
      const found = await findReplay(caller, games, params.id);
      if (found instanceof Refusal) {
        return found;
      }
      const { run, summary, ending, isAdmin } = found;
      const { id, course, day, kind, rulesVersion, setup, playerId, hasFinishedTry } = run;
      const isMine = playerId === caller.playerId;
      const canStillRank = hasFinishedTry === null ? day === dayOf(Date.now()) : !hasFinishedTry;
      if (day && canStillRank && !isAdmin && !isMine) {
        return runRefusals.replay_hidden;
      }
      const pacedShare = run.steps > 0 ? run.pacedSteps / run.steps : null;
      return {
        ...summary,
        ...{ id, course, kind, isMine, rulesVersion, setup, log: [...run.log] },
        ...ending,
        ...(isAdmin && { review: { playerId, isRemoved: run.removedAt !== null, pacedShare } }),
      };
    },
  });
}

async function findReplay(caller: Caller, games: readonly GameData[], id: string) {
  const [[run]] = await caller.read(selectReplay(id, caller.playerId));
  const { isAdmin } = await caller.identify();
  const game = run && dataOf(games, run.game);
  const outcome = run && outcomeOf(run);
  if (
    !run?.finishedAt ||
    !game ||
    !outcome ||
    !(isAdmin || (run.removedAt === null && run.mayMeet))
  ) {
    return refusals.not_found;
  }
  const { language } = caller.request;
  const summary = {
    game: game.name,
    day: run.day,
    title: describeCourse(game, run.course, language),
    name: run.name,
    result: describeOutcome(game, outcome, language),
  };
  return { run, summary, ending: { outcome, finishedAt: run.finishedAt }, isAdmin };
}

function selectReplay(id: string, viewerId: string) {
  return db()
    .select({
      ...getTableColumns(runs),
      name: players.name,
      mayMeet: sql<boolean>`${mayMeet(viewerId, runs.playerId)}`,
      /** Null if the viewer has not begun one. */
      hasFinishedTry: sql<boolean | null>`(
        select own.finished_at is not null from ${runs} as own
        where (own.player_id, own.game, own.course) = (${viewerId}, ${runs.game}, ${runs.course})
          and own.is_counted)`,
    })
    .from(runs)
    .innerJoin(players, eq(players.id, runs.playerId))
    .where(eq(runs.id, id));
}
