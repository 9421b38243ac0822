// Checks the solver against files of scored positions, and reports its nodes and CPU time.
import { basename } from 'node:path';
import { measureSolver, readTestSet } from './test-sets';

const USAGE = 'npm run -s connect-four:measure -- <file>[:<first lines>] …';

function measureFile(argument: string): void {
  const [, path = '', count] = /^(.*?)(?::([1-9]\d*))?$/.exec(argument) ?? [];
  const samples = readTestSet(path).slice(0, count ? Number(count) : undefined);
  const { faults, nodes, milliseconds, millionNodesPerSecond } = measureSolver(samples);
  console.log(
    `${basename(path)}: ${samples.length} positions, ${faults} wrong, ${Math.round(nodes)} nodes ` +
      `and ${milliseconds.toFixed(2)} ms each, ${millionNodesPerSecond.toFixed(2)}M nodes/s`,
  );
  if (faults > 0) {
    process.exitCode = 1;
  }
}

try {
  const files = process.argv.slice(2);
  if (files.length === 0) {
    throw new Error('No file is named.');
  }
  files.forEach(measureFile);
} catch (error) {
  console.error(`${(error as Error).message}\nUsage: ${USAGE}`);
  process.exitCode = 2;
}
