import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

const run = (flags) =>
  spawnSync(
    process.execPath,
    ['scripts/run.mjs', 'scripts/dungeon/floor.ts', ...flags.split(' ')],
    { encoding: 'utf8' },
  );

test('prints one line per seed', () => {
  const floors = run('--seed -1 --depth 5 --count 2 --difficulty Hard')
    .stdout.trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(floors).toMatchObject([-1, 0].map((seed) => ({ seed, depth: 5, rooms: { x: 3, y: 3 } })));
  expect(
    floors[0].map
      .join('')
      .match(/[@BKT]/g)
      .sort(),
  ).toEqual(['@', 'B', 'T']);
});

test.each([
  ['--seed 1', '--depth is missing'],
  ['--seed 1 --depth -1', '--depth must be a whole number from 0'],
  ['--seed 1 --depth 1 --difficulty brutal', 'easy, medium, hard, hellish'],
  ['--sed 1', "Unknown option '--sed'"],
])('refuses %s', (flags, reason) => {
  expect(run(flags)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});
