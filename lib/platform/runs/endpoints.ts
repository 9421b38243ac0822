import { eq, getTableColumns, sql } from 'drizzle-orm';
import { db } from '@/db/client';
import { players } from '@/db/schema/players';
import { runs } from '@/db/schema/runs';
import { type Endpoint, implement } from '../api/app';
import { refusals } from '../api/refusal';
import { mayMeet } from '../friends/blocks';
import { dataOf, type GameData } from '../game-data';
import { dayOf } from '../time';
import { runRefusals, runRoutes } from './contract';
import { outcomeOf } from './store';
import { describeCourse, describeOutcome } from './wording';

export function runEndpoints(games: readonly GameData[]): Endpoint[] {
  return implement(runRoutes, {
    async readReplay(caller, { params }) {
      const [[run]] = await caller.read(selectReplay(params.id, caller.playerId));
      const { isAdmin } = await caller.identify();
      const game = run && dataOf(games, run.game);
      const outcome = run && outcomeOf(run);
      if (!run?.finishedAt || !game || !outcome) {
        return refusals.not_found;
      }
      const { id, course, day, kind, name, rulesVersion, setup, log, finishedAt, playerId } = run;
      const isRemoved = run.removedAt !== null;
      const isMine = playerId === caller.playerId;
      if (!isAdmin && (isRemoved || !run.mayMeet)) {
        return refusals.not_found;
      }
      const canStillRank =
        run.hasFinishedTry === null ? day === dayOf(Date.now()) : !run.hasFinishedTry;
      if (day && canStillRank && !isAdmin && !isMine) {
        return runRefusals.replay_hidden;
      }

      const { language } = caller.request;
      const pacedShare = run.steps > 0 ? run.pacedSteps / run.steps : null;
      return {
        ...{ id, game: game.name, course, day, kind, name, isMine, rulesVersion, setup },
        log: [...log],
        title: describeCourse(game, course, language),
        outcome,
        result: describeOutcome(game, outcome, language),
        finishedAt,
        ...(isAdmin && { review: { playerId, isRemoved, pacedShare } }),
      };
    },
  });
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
