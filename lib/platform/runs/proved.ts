import type { Statement } from '@/db/commit';
import type { Outcome } from '@/lib/engine/outcome';
import type { Simulation } from '@/lib/engine/simulation';
import { type Endpoint, implement } from '../api/app';
import type { Caller } from '../api/caller';
import { Refusal, refusals } from '../api/refusal';
import type { Input } from '../api/route';
import { type Effects, transact } from '../api/transact';
import type { GameName } from '../game-names';
import { SECOND } from '../time';
import { type ProvedRoutes, provedRoutes, runRefusals } from './contract';
import { digestOf } from './digest';
import { playEntries } from './playback';
import { countSteps, unpackSegment } from './segment';
import {
  type Advance,
  advanceRun,
  type Course,
  outcomeOf,
  type Run,
  readOwnRun,
  startRun,
  viewOfRun,
} from './store';

/** Two servers' clocks, and a browser's, never quite agree. */
const CLOCK_SLACK = 2 * SECOND;
/** A segment is on pace if at least this share of the time since the one before was played. */
const PACE = 0.8;
/** A run ends where its log passes this length, which ordinary play stays far below. */
const MAX_LOG_LENGTH = 512 * 1024;

export interface ProvedGame<Setup, State, Order> {
  readonly game: GameName;
  readonly simulation: Simulation<Setup, State, Order>;
  /** Must read through the caller. */
  findCourse(caller: Caller, name: string): Promise<Course | Refusal>;
  /** What else follows from a run's proved state, such as its place in a party's race. */
  follow?(caller: Caller, run: Run, state: State, outcome: Outcome | undefined): Promise<Effects>;
}

type Segment = Input<ProvedRoutes['addSegment']>['body'];

/** The handlers of `provedRoutes`. */
export function provedEndpoints<Setup, State, Order>(
  proved: ProvedGame<Setup, State, Order>,
): Endpoint[] {
  const { game, simulation } = proved;

  function stateOf({ setup, checkpoint }: Run): State {
    return checkpoint === null
      ? simulation.start(setup as Setup)
      : simulation.restore(setup as Setup, checkpoint);
  }

  async function book(caller: Caller, run: Run, state: State, advance: Advance) {
    const effects = await proved.follow?.(caller, run, state, advance.outcome);
    const writes: Statement[] = [...advanceRun(run, advance), ...(effects?.writes ?? [])];
    return {
      answer: { outcome: advance.outcome ?? null },
      writes,
      publish: () => effects?.publish?.(),
    };
  }

  function addSegment(
    caller: Caller,
    run: Run,
    { index, data, digest, rulesVersion }: Segment,
    now: number,
  ) {
    if (run.log[index] === data) {
      return { answer: { outcome: index === run.log.length - 1 ? outcomeOf(run) : null } };
    }
    // The site has gone back to an earlier release, and the segment can wait for the next.
    if (rulesVersion > simulation.rulesVersion) {
      return runRefusals.other_rules;
    }
    const isCurrent = rulesVersion === simulation.rulesVersion && rulesVersion === run.rulesVersion;
    if (!isCurrent || index !== run.log.length || run.finishedAt !== null) {
      return runRefusals.run_moved_on;
    }
    const entries = unpackSegment(simulation, data);
    if (!entries) {
      return runRefusals.invalid_segment;
    }

    const added = countSteps(entries);
    const millisOf = (steps: number) => (steps * SECOND) / simulation.stepsPerSecond;
    const lead = millisOf(run.steps + added) - (now - run.startedAt) - CLOCK_SLACK;
    if (lead > 0) {
      return refusals.too_fast.with({ seconds: Math.ceil(lead / SECOND) });
    }
    const state = stateOf(run);
    if (!playEntries(simulation, state, entries)) {
      return runRefusals.invalid_segment;
    }
    const checkpoint = simulation.save(state);
    if (digestOf(checkpoint) !== digest) {
      return runRefusals.segment_differs;
    }

    const isOnPace = millisOf(added) + CLOCK_SLACK >= PACE * (now - run.updatedAt);
    const isOver = simulation.isOver(state) || run.log.join().length > MAX_LOG_LENGTH;
    return book(caller, run, state, {
      added: [data],
      checkpoint,
      steps: run.steps + added,
      pacedSteps: run.pacedSteps + (isOnPace ? added : 0),
      outcome: isOver ? simulation.outcome(state) : undefined,
    });
  }

  function giveUp(caller: Caller, run: Run) {
    if (run.finishedAt !== null) {
      return { answer: { outcome: outcomeOf(run) } };
    }
    if (run.rulesVersion !== simulation.rulesVersion) {
      return run.rulesVersion > simulation.rulesVersion
        ? runRefusals.other_rules
        : runRefusals.run_moved_on;
    }
    const state = stateOf(run);
    return book(caller, run, state, { outcome: simulation.outcome(state) });
  }

  return implement(provedRoutes(game), {
    async startRun(caller, { body }) {
      const course = await proved.findCourse(caller, body.course);
      const run = course instanceof Refusal ? course : await startRun(caller, course, body.restart);
      if (run instanceof Refusal) {
        return run;
      }
      const { setup, checkpoint, log } = run;
      return { ...viewOfRun(run), setup, checkpoint, segments: log.length };
    },
    addSegment: (caller, { params, body }) =>
      transact({
        read: () => readOwnRun(caller, game, params.id),
        decide: (run, now) => addSegment(caller, run, body, now),
      }),
    giveUpRun: (caller, { params }) =>
      transact({
        read: () => readOwnRun(caller, game, params.id),
        decide: (run) => giveUp(caller, run),
      }),
  });
}
