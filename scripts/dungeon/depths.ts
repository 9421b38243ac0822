import { range, sum } from '../../lib/engine/math';
import { DIFFICULTY_IDS } from '../../lib/games/dungeon/content/difficulties';
import { BOSS_EVERY, FINAL_DEPTH } from '../../lib/games/dungeon/rules/depth';
import { playRun } from './bot';
import { wholeNumber, withFlags } from './flags';

await withFlags(
  'npm run -s dungeon:depths -- [--runs 40] [--seed 1]',
  ['runs', 'seed'],
  (flags) => {
    const runs = wholeNumber('runs', flags.runs ?? '40', 1, 10_000);
    const first = wholeNumber('seed', flags.seed ?? '1', 0, 2 ** 31);

    console.log(
      '| Difficulty | Mean depth | Median | Least to most | Past the first boss | Won | Stuck |',
    );
    console.log('|---|---|---|---|---|---|---|');
    for (const difficulty of DIFFICULTY_IDS) {
      const results = range(runs).map((index) => playRun(first + index, difficulty, FINAL_DEPTH));
      const depths = results.map(({ run }) => run.depth).sort((one, other) => one - other);
      const cells = [
        difficulty,
        (sum(depths) / runs).toFixed(1),
        depths[Math.floor(runs / 2)],
        `${depths[0]}–${depths.at(-1)}`,
        `${depths.filter((depth) => depth > BOSS_EVERY).length} of ${runs}`,
        results.filter(({ run }) => run.status === 'won').length,
        results.filter(({ isStuck }) => isStuck).length,
      ];
      console.log(`| ${cells.join(' | ')} |`);
    }
  },
);
