// Reads 7×6 positions from standard input, one a line, and prints each with its score.
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Solver } from '../../lib/games/connect-four/rules/solver/solver';
import { movesIn, readPosition } from './position-lines';

/** A table of 256 MB, which only early positions fill. */
const BUCKET_BITS = 22;

// A reader such as `head` may leave before the last line.
process.stdout.on('error', (error: NodeJS.ErrnoException) =>
  process.exit(error.code === 'EPIPE' ? 0 : 1),
);

const solver = new Solver(BUCKET_BITS);
let lineNumber = 0;
for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
  lineNumber++;
  const moves = movesIn(line);
  const position = readPosition(moves);
  if (typeof position === 'string') {
    console.error(`Line ${lineNumber}: ${position}.`);
    process.exitCode = 1;
  } else if (moves && !process.stdout.write(`${moves} ${solver.score(position)}\n`)) {
    await once(process.stdout, 'drain');
  }
}
