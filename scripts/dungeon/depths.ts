import { range, sum } from '../../lib/engine/math';
import { CLASS_IDS } from '../../lib/games/dungeon/content/classes';
import { DIFFICULTY_IDS } from '../../lib/games/dungeon/content/difficulties';
import { BOSS_EVERY, FINAL_DEPTH } from '../../lib/games/dungeon/rules/depth';
import { playRun } from './bot';
import { difficultyNamed, wholeNumber, withFlags } from './flags';

function printRow(label: string, results: readonly ReturnType<typeof playRun>[]): void {
  const runs = results.length;
  const depths = results.map(({ run }) => run.depth).sort((one, other) => one - other);
  const cells = [
    label,
    (sum(depths) / runs).toFixed(1),
    depths[Math.floor(runs / 2)],
    `${depths[0]}–${depths.at(-1)}`,
    `${depths.filter((depth) => depth > BOSS_EVERY).length} of ${runs}`,
    results.filter(({ run }) => run.status === 'won').length,
    results.filter(({ isStuck }) => isStuck).length,
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

await withFlags(
  'npm run -s dungeon:depths -- [--runs 40] [--seed 1] [--difficulty hard]',
  ['runs', 'seed', 'difficulty'],
  (flags) => {
    const runs = wholeNumber('runs', flags.runs ?? '40', 1, 10_000);
    const first = wholeNumber('seed', flags.seed ?? '1', 0, 2 ** 31);
    // At one difficulty, the table compares the heroes instead.
    const fixed = flags.difficulty === undefined ? undefined : difficultyNamed(flags.difficulty);
    const rows = fixed
      ? CLASS_IDS.map((classId) => [classId, fixed, classId] as const)
      : DIFFICULTY_IDS.map((difficulty) => [difficulty, difficulty, 'ranger'] as const);

    console.log(
      `| ${fixed ? 'Hero' : 'Difficulty'} | Mean depth | Median | Least to most | Past the first boss | Won | Stuck |`,
    );
    console.log('|---|---|---|---|---|---|---|');
    for (const [label, difficulty, classId] of rows) {
      printRow(
        label,
        range(runs).map((index) => playRun(first + index, difficulty, FINAL_DEPTH, classId)),
      );
    }
  },
);
