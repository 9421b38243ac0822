import { describe, expect, test } from 'vitest';
import { range, sum } from '@/lib/engine/math';
import { createRandom } from '@/lib/engine/random';
import { Ghost } from '@/lib/games/raycaster/client/ghost';
import { Quantiser } from '@/lib/games/raycaster/client/quantiser';
import { runTimeText } from '@/lib/games/raycaster/progress';
import { drawDaily, setupOf, TRIALS } from '@/lib/games/raycaster/rules/courses';
import {
  commandOf,
  INPUT_RANGES,
  inputOf,
  NO_INPUT,
  TURN_UNIT,
} from '@/lib/games/raycaster/rules/input';
import { resultOf } from '@/lib/games/raycaster/rules/outcome';
import { FALLEN_STEPS, simulation } from '@/lib/games/raycaster/rules/run';
import { STAND_STILL } from '@/lib/games/raycaster/rules/state';
import { digestOf } from '@/lib/platform/runs/digest';
import { runBot } from '@/scripts/raycaster/bot';
import { botSegment } from '@/scripts/raycaster/segments';
import { revisionOf } from '@/scripts/raycaster/trials';

const anyInput = (random) => INPUT_RANGES.map(([min, max]) => random.int(min, max));

describe('input', () => {
  test('every input survives the way to a command and back, and no command leaves the ranges', () => {
    const random = createRandom(1, 'inputs');
    for (const input of range(500).map(() => anyInput(random))) {
      expect(inputOf(commandOf(input))).toEqual(input);
    }
    const wild = { ...STAND_STILL, forward: 3, right: -0.001, turn: -99 };
    expect(inputOf(wild)).toEqual([17, 0, -2048, 0, 0]);
  });

  test('a turn too slow for one unit adds up', () => {
    const quantiser = new Quantiser();
    const inputs = range(100).map(() => quantiser.take({ ...STAND_STILL, turn: TURN_UNIT / 10 }));
    expect(sum(inputs.map(([, , turn]) => turn))).toBe(10);
  });

  test('a trembling thumb holds its tilt, but always comes to rest and to full tilt', () => {
    const quantiser = new Quantiser();
    const taken = [8, 9, 7, 10, 16, 17, 1, 0].map(
      (units) => quantiser.take({ ...STAND_STILL, forward: units / 17 })[0],
    );
    expect(taken).toEqual([8, 8, 8, 10, 16, 17, 1, 0]);
  });
});

describe('a run', () => {
  test('cut at random and stored as JSON, it ends as if played straight through', () => {
    const ends = range(7).map((level) => {
      const random = createRandom(level, 'cuts');
      const setup = { ...setupOf(level, level % 5, level), difficulty: 'HARD', limitSeconds: 40 };
      const [straight, bot] = [simulation.start(setup), runBot()];
      let cut = simulation.start(setup);
      straight.world.state.player.health = 10;
      cut.world.state.player.health = 10;
      while (!simulation.isOver(straight)) {
        const input = random.chance(0.05) ? anyInput(random) : bot(straight);
        simulation.step(straight, input);
        simulation.step(cut, input);
        if (random.chance(0.02)) {
          cut = simulation.restore(setup, JSON.parse(JSON.stringify(simulation.save(cut))));
        }
      }
      expect(digestOf(simulation.save(cut))).toBe(digestOf(simulation.save(straight)));
      return straight;
    });
    expect(sum(ends.map(({ deaths }) => deaths))).toBeGreaterThan(0);
    expect(sum(ends.map(({ kills }) => kills))).toBeGreaterThan(7);
  });

  test('playing on changes neither a checkpoint that was saved nor one that was restored', () => {
    const setup = setupOf(0, 0, 1);
    const run = simulation.start(setup);
    const checkpoint = simulation.save(run);
    const digest = digestOf(checkpoint);
    botSegment(run, 600);
    botSegment(simulation.restore(setup, checkpoint), 600);
    expect(digestOf(checkpoint)).toBe(digest);
  });

  test('a death starts the map again, with the clock running and the kills remembered', () => {
    const run = simulation.start(setupOf(0, 0, 1));
    const { level: fresh } = simulation.save(run);
    botSegment(run, 900);
    const { kills } = run;
    expect(kills).toBeGreaterThan(0);
    const { player, missiles } = run.world.state;
    missiles.push({ type: 'bolt', x: player.x, y: player.y, direction: 0, damage: 999 });
    botSegment(run, 1 + FALLEN_STEPS, () => NO_INPUT);
    expect(simulation.save(run)).toEqual({
      level: fresh,
      steps: 901 + FALLEN_STEPS,
      deaths: 1,
      kills,
      fallenSteps: 0,
    });
  });

  test('a daily ends after ten minutes, and its seed picks the map and what happens on it', () => {
    const setups = range(300).map(drawDaily);
    expect(new Set(setups.map(({ level, variant }) => `${level} ${variant}`)).size).toBe(25);
    const run = simulation.start(setups[0]);
    const other = simulation.start({ ...setups[0], seed: 99 });
    expect(other.world.state.enemies).not.toEqual(run.world.state.enemies);
    expect([35_999, 36_000].map((steps) => simulation.isOver({ ...run, steps }))).toEqual([
      false,
      true,
    ]);
  });

  test('a better rank never has fewer points, and grades follow par', () => {
    const run = simulation.start({ ...setupOf(0, 0, 1), parSeconds: 100 });
    const unfinished = range(run.world.state.enemies.length + 1).map((kills) =>
      simulation.outcome({ ...run, kills }),
    );
    run.world.state.outcome = 'won';
    const outAfter = (steps) => simulation.outcome({ ...run, steps });
    const worstFirst = [...unfinished, ...range(600).map((each) => outAfter(36_000 - 60 * each))];
    for (const [index, worse] of worstFirst.slice(0, -1).entries()) {
      expect(worstFirst[index + 1].merit).toBeGreaterThan(worse.merit);
      expect(worstFirst[index + 1].points).toBeGreaterThanOrEqual(worse.points);
    }
    const graded = [4500, 4501, 6000, 9000, 15_000, 15_001].map(outAfter);
    expect(graded.map((outcome) => resultOf(outcome).grade).join('')).toBe('SAABCD');
    expect(graded.map(({ points }) => points)).toEqual([100, 99, 75, 50, 30, 29]);
  });

  test('times are written to the hundredth', () => {
    expect([runTimeText(59_999, 'en'), runTimeText(61_050, 'de')]).toEqual(['0:59.99', '1:01,05']);
  });
});

test('each of the 35 trials is named after its map as it is; if not, run `npm run raycaster:trials`', () => {
  expect(TRIALS).toHaveLength(35);
  for (const { map, course, setup } of TRIALS) {
    expect(course).toBe(`trial:${map}:${revisionOf(setup.level, setup.variant)}`);
    expect(2 * setup.parSeconds).toBeLessThan(setup.limitSeconds);
  }
});

test('a ghost is where its run was, also for a player who joins in the middle, and leaves at its end', () => {
  const { setup } = TRIALS[0];
  const [run, bot] = [simulation.start(setup), runBot()];
  const log = [botSegment(run, 500, bot).data];
  const { x, y, direction } = run.world.state.player;
  log.push(botSegment(run, 100, bot).data);

  const ghost = new Ghost({ rulesVersion: simulation.rulesVersion, setup, log });
  ghost.keepUp(500);
  expect(ghost.pose).toMatchObject({ x, y, direction });
  ghost.keepUp(601);
  expect([ghost.pose, ghost.left]).toEqual([undefined, run.world.livingEnemies().length]);
});

test.each([
  ['1-1', { task: 'slay' }],
  ['1-2', { task: 'levers', left: 2 }],
  ['1-3', { task: 'key' }],
  ['2-3', { task: 'gong' }],
  ['3-1', { task: 'boss' }],
])('a ghost on map %s tells how far it is with that map’s task', (map, progress) => {
  const { setup } = TRIALS.find((trial) => trial.map === map);
  const ghost = new Ghost({ rulesVersion: simulation.rulesVersion, setup, log: [] });
  expect(ghost).toMatchObject(progress);
});
