import { once } from 'node:events';
import { generateLevel } from '../../lib/games/dungeon/rules/floor/generate';
import { difficultyNamed, wholeNumber, withFlags } from './flags';
import { mapOf } from './floor-map';

const USAGE = 'npm run -s dungeon:floor -- --seed N --depth D [--count K] [--difficulty medium]';
const MAX_COUNT = 1_000_000;
const MAX_SEED = Number.MAX_SAFE_INTEGER - MAX_COUNT;

// A reader such as `head` may leave before the last floor.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : 1),
);

await withFlags(USAGE, ['seed', 'depth', 'count', 'difficulty'], async (flags) => {
  const first = wholeNumber('seed', flags.seed, -MAX_SEED, MAX_SEED);
  const depth = wholeNumber('depth', flags.depth, 0, 1_000_000);
  const count = wholeNumber('count', flags.count ?? '1', 1, MAX_COUNT);
  const difficulty = difficultyNamed(flags.difficulty ?? 'medium');

  for (let seed = first; seed < first + count; seed++) {
    const level = generateLevel(seed, depth, difficulty);
    const line = { seed, depth, rooms: { x: level.side, y: level.side }, map: mapOf(level) };
    if (!process.stdout.write(`${JSON.stringify(line)}\n`)) {
      await once(process.stdout, 'drain');
    }
  }
});
