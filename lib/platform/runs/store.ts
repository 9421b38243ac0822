import { and, desc, eq, isNull, ne, or, sql } from 'drizzle-orm';
import type { PgUpdateSetSource } from 'drizzle-orm/pg-core';
import { db } from '@/db/client';
import { guarded, type Statement } from '@/db/commit';
import { runs } from '@/db/schema/runs';
import type { Outcome } from '@/lib/engine/outcome';
import type { Caller } from '../api/caller';
import { type Refusal, refusals } from '../api/refusal';
import { transact } from '../api/transact';
import { recordEvents } from '../events/record';
import type { GameName } from '../game-names';
import { dayOfCourse } from './addresses';
import { recount } from './recount';

export type Run = typeof runs.$inferSelect;

/** What can be run. */
export interface Course {
  readonly game: GameName;
  readonly name: string;
  readonly setup: unknown;
  readonly rulesVersion: number;
  /**
   * Which run ranks: the `first`, with practice after it; the `only` one; the `best`; or `none`,
   * as in a daily of the past.
   */
  readonly ranks: 'first' | 'only' | 'best' | 'none';
}

/** The caller's open run on the course, or a new one. */
export function startRun(caller: Caller, course: Course, restart = false): Promise<Run | Refusal> {
  const isHere = and(
    eq(runs.playerId, caller.playerId),
    eq(runs.game, course.game),
    eq(runs.course, course.name),
  );
  return transact({
    read: () =>
      caller.read(
        db()
          .select()
          .from(runs)
          .where(and(isHere, or(isNull(runs.finishedAt), eq(runs.kind, 'try'))))
          .orderBy(desc(runs.isCounted), desc(runs.startedAt)),
      ),
    decide([known], now) {
      const open = known.find(({ finishedAt }) => finishedAt === null);
      const tried = known.find(({ kind }) => kind === 'try');
      const goesOn = open && (open.kind === 'try' || !restart || caller.earlier);
      if (goesOn) {
        return open.rulesVersion < course.rulesVersion
          ? beginAgain(open, course, now)
          : { answer: open };
      }
      if (tried && course.ranks === 'only') {
        return { answer: tried };
      }
      const run = newRun(caller.playerId, course, kindOf(course, tried !== undefined));
      return {
        answer: run,
        writes: [
          ...caller.receipt(),
          db()
            .delete(runs)
            .where(and(isHere, isNull(runs.finishedAt), ne(runs.kind, 'try'))),
          ...insertRun(run),
        ],
      };
    },
  });
}

function kindOf({ ranks }: Course, hasTried: boolean): Run['kind'] {
  if (ranks === 'best') {
    return 'trial';
  }
  return hasTried || ranks === 'none' ? 'practice' : 'try';
}

/** Its input means something else under today's rules, and a release must not cost anyone a try. */
function beginAgain(run: Run, { rulesVersion }: Course, now: number) {
  const fresh = {
    rulesVersion,
    log: [],
    checkpoint: null,
    steps: 0,
    pacedSteps: 0,
    startedAt: now,
  };
  return { answer: { ...run, ...fresh }, writes: [updateOpen(run, fresh)] };
}

export function newRun(playerId: string, course: Course, kind: Run['kind']): Run {
  const now = Date.now();
  return {
    id: crypto.randomUUID(),
    playerId,
    game: course.game,
    course: course.name,
    day: dayOfCourse(course.name) ?? null,
    kind,
    isCounted: kind === 'try',
    isKept: kind === 'try',
    rulesVersion: course.rulesVersion,
    setup: course.setup,
    log: [],
    checkpoint: null,
    steps: 0,
    pacedSteps: 0,
    score: null,
    merit: null,
    points: null,
    figures: null,
    startedAt: now,
    updatedAt: now,
    finishedAt: null,
    removedAt: null,
  };
}

/** Of two first tries at once, one breaks the unique index and loses the race. */
export function insertRun(run: Run): Statement[] {
  return [db().insert(runs).values(run), ...recordEvent(run, 'started')];
}

export async function readOwnRun(
  caller: Caller,
  game: GameName,
  id: string,
): Promise<Run | Refusal> {
  const [[run]] = await caller.read(
    db()
      .select()
      .from(runs)
      .where(and(eq(runs.id, id), eq(runs.playerId, caller.playerId), eq(runs.game, game))),
  );
  return run ?? refusals.not_found;
}

export interface Advance extends Partial<Pick<Run, 'checkpoint' | 'steps' | 'pacedSteps'>> {
  /** Goes onto the end of the log. */
  readonly added?: readonly unknown[];
  /** Ends the run. */
  readonly outcome?: Outcome | undefined;
}

/** Stores what has happened since `run` was read, with all consequences. It loses to any other write. */
export function advanceRun(run: Run, { added = [], outcome, ...changes }: Advance): Statement[] {
  const log = sql`${runs.log} || ${JSON.stringify(added)}::text::jsonb`;
  if (!outcome) {
    return [updateOpen(run, { ...changes, log })];
  }
  return [
    updateOpen(run, { ...changes, ...outcome, log, checkpoint: null, finishedAt: Date.now() }),
    ...(run.kind === 'practice' ? [] : recount(run.playerId, run)),
    ...recordEvent(run, 'finished'),
  ];
}

function updateOpen(run: Run, changes: PgUpdateSetSource<typeof runs>): Statement {
  const isAsRead = and(
    eq(runs.id, run.id),
    eq(runs.playerId, run.playerId),
    isNull(runs.finishedAt),
    eq(runs.rulesVersion, run.rulesVersion),
    sql`jsonb_array_length(${runs.log}) = ${run.log.length}`,
  );
  return guarded(
    db()
      .update(runs)
      .set({ ...changes, updatedAt: Date.now() })
      .where(isAsRead),
  );
}

export function outcomeOf(run: Pick<Run, keyof Outcome>): Outcome | null {
  const { score, merit, points, figures } = run;
  return score === null || points === null || figures === null
    ? null
    : { score, merit, points, figures };
}

/** The fields of `runFields`. */
export function viewOfRun(run: Run) {
  const { id, course, kind, rulesVersion } = run;
  return { id, course, kind, rulesVersion, outcome: outcomeOf(run) };
}

function recordEvent({ id, playerId, game, course }: Run, kind: 'started' | 'finished') {
  const [subject = course] = course.split(':');
  return recordEvents(
    [{ playerId, id: `${id}:${kind}`, game: game as GameName, kind, subject }],
    'server',
  );
}
