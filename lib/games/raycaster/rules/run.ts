import { max } from '@/lib/engine/math';
import type { Simulation } from '@/lib/engine/simulation';
import { mapOf } from '../content/map-of';
import type { Difficulty } from '../content/types';
import { commandOf, INPUT_RANGES, type Input } from './input';
import { startingKit } from './kit';
import { outcomeOf } from './outcome';
import { killsIn, type LevelState, RULES_VERSION, STEPS_PER_SECOND } from './state';
import { step } from './step';
import { beginLevel, World } from './world';

/** How long the player lies fallen before the map starts again. */
export const FALLEN_STEPS = 2 * STEPS_PER_SECOND;

/** One map against the clock: a daily, a time trial or a party's race. */
export interface RunSetup {
  readonly level: number;
  readonly variant: number;
  readonly difficulty: Difficulty;
  readonly seed: number;
  /** The time limit, and the time for grade A. */
  readonly limitSeconds: number;
  readonly parSeconds: number;
  /** Whether a run that has not got out still ranks, by its kills. */
  readonly ranksKills: boolean;
}

interface Tally {
  /** The run's clock, which goes on through deaths. */
  steps: number;
  deaths: number;
  /** The most in one life. */
  kills: number;
  /** Since the latest death, until the map starts again. */
  fallenSteps: number;
}

export interface RunState extends Tally {
  readonly setup: RunSetup;
  /** Replaced when the map starts again. */
  world: World;
}

interface Checkpoint extends Tally {
  readonly level: LevelState;
}

export const simulation: Simulation<RunSetup, RunState> = {
  rulesVersion: RULES_VERSION,
  stepsPerSecond: STEPS_PER_SECOND,
  ranges: INPUT_RANGES,
  start: (setup) => ({ setup, world: enter(setup), steps: 0, deaths: 0, kills: 0, fallenSteps: 0 }),
  step: stepRun,
  isOver: ({ setup, world, steps }) =>
    world.state.outcome === 'won' || steps >= setup.limitSeconds * STEPS_PER_SECOND,
  outcome: outcomeOf,

  save({ world, steps, deaths, kills, fallenSteps }): Checkpoint {
    const level = { ...world.state, random: world.random.state() };
    return copy({ level, steps, deaths, kills, fallenSteps });
  },

  restore(setup, checkpoint) {
    const { level, ...tally } = copy(checkpoint as Checkpoint);
    return { setup, world: new World(mapOf(setup), level), ...tally };
  },
};

function enter(setup: RunSetup): World {
  const map = mapOf(setup);
  const entryKit = startingKit(setup.level, setup.difficulty);
  return new World(map, beginLevel(map, { ...setup, entryKit }));
}

function stepRun(run: RunState, input: Input): void {
  const { world } = run;
  const wasAlive = world.state.outcome === 'playing';
  step(world, commandOf(input));
  run.steps++;
  if (world.events.some(({ kind }) => kind === 'killed')) {
    run.kills = max(run.kills, killsIn(world.state.enemies).found);
  }
  if (world.state.outcome !== 'dead') {
    return;
  }
  if (wasAlive) {
    run.deaths++;
  } else if (++run.fallenSteps === FALLEN_STEPS) {
    run.fallenSteps = 0;
    run.world = enter(run.setup);
  }
}

/** Through JSON, as a checkpoint is stored. */
function copy(checkpoint: Checkpoint): Checkpoint {
  return JSON.parse(JSON.stringify(checkpoint));
}
