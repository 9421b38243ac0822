import { and, eq, inArray, isNull, or } from 'drizzle-orm';
import { db } from '@/db/client';
import { runs } from '@/db/schema/runs';
import type { Caller } from '@/lib/platform/api/caller';
import { type Refusal, refusals } from '@/lib/platform/api/refusal';
import { findDaily } from '@/lib/platform/dailies/course';
import { OUTCOME, readRunBoard } from '@/lib/platform/runs/leaderboard';
import { provedEndpoints } from '@/lib/platform/runs/proved';
import { IS_RANKED } from '@/lib/platform/runs/recount';
import { type Course, outcomeOf } from '@/lib/platform/runs/store';
import { drawDaily, roundOfCourse, TRIALS, trialOfMap } from '../rules/courses';
import { resultOf } from '../rules/outcome';
import { simulation } from '../rules/run';
import { raycasterData } from './data';
import { findRace, followRace } from './races';

const GAME = { game: 'raycaster', rulesVersion: simulation.rulesVersion } as const;

export const runEndpoints = provedEndpoints({
  game: GAME.game,
  simulation,
  findCourse,
  follow: followRace,
});

async function findCourse(caller: Caller, name: string): Promise<Course | Refusal> {
  const trial = TRIALS.find(({ course }) => course === name);
  if (trial) {
    return { ...GAME, name, setup: trial.setup, ranks: 'best' };
  }
  const roundId = roundOfCourse(name);
  if (roundId === undefined) {
    return findDaily(caller, { ...GAME, draw: drawDaily }, name);
  }
  const setup = await findRace(caller, roundId);
  return setup ? { ...GAME, name, setup, ranks: 'only' } : refusals.not_found;
}

export async function listTrials(caller: Caller) {
  const courses = TRIALS.map(({ course }) => course);
  const [own] = await caller.read(
    db()
      .select({ id: runs.id, course: runs.course, ...OUTCOME })
      .from(runs)
      .where(
        and(
          and(eq(runs.playerId, caller.playerId), eq(runs.game, GAME.game)),
          and(inArray(runs.course, courses), or(IS_RANKED, isNull(runs.finishedAt))),
        ),
      ),
  );
  return TRIALS.map(({ map, course, setup }) => {
    const here = own.filter((each) => each.course === course);
    const run = here.find(({ score }) => score !== null);
    const outcome = run && outcomeOf(run);
    const { time, grade } = outcome ? resultOf(outcome) : {};
    const best = run && time && grade ? { replayId: run.id, time, grade } : null;
    return {
      map,
      course,
      par: setup.parSeconds * 1000,
      best,
      hasOpenRun: here.some(({ score }) => score === null),
    };
  });
}

export function readTrialBoard(caller: Caller, map: string, isAmongFriends: boolean) {
  const trial = trialOfMap(map);
  return trial
    ? readRunBoard(caller, raycasterData, trial.course, isAmongFriends)
    : refusals.not_found;
}
